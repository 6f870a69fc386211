import { join } from "node:path";
import { expect } from "@playwright/test";
import { App } from "../support/app.js";
import { figure } from "../support/blog.js";
import { serve } from "../support/server.js";
import { LINE, TOWER, packaged, playPost, test } from "./support.js";

test("Hugo publishes figures from the site's zip and one shortcode, with raw HTML off", async ({ page, folder }) => {
  folder.write("layouts/_default/single.html", '<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title><body>{{ .Content }}');
  folder.write("config.toml", 'disableKinds = ["home", "taxonomy", "term"]');
  folder.write("content/post.md", `---\ntitle: Post\n---\nSee [33](#opening?step=3).\n\n{{< knobel link="${LINE}" id="opening" title=\`The "22" <b>line</b>\` >}}\n\n{{< knobel "${TOWER}" >}}\n`);
  folder.run("mkdir", "static", "layouts/shortcodes");
  folder.run("unzip", "-q", packaged(/site/), "-d", "static/knobel");
  folder.run("cp", "static/knobel/hugo/knobel.html", "layouts/shortcodes");
  const site = await serve({ folder: join(folder.path, "public") });
  folder.run("hugo", "--quiet", "--baseURL", site.url);
  site.files["post/"] = folder.run("cat", "public/post/index.html");

  await page.goto(`${site.url}post/`);
  await playPost(page);
  await expect(page.locator("#opening")).toHaveAttribute("title", 'The "22" <b>line</b>');
  await expect(page.locator("#opening a")).toHaveJSProperty("href", `${site.url}knobel/#/${LINE}`);
  await expect(page.locator("script")).toHaveCount(1);
  site.stop();
});

test("the npm package installs, has types for the element, and plays", async ({ page, folder }) => {
  folder.write("package.json", '{ "private": true }');
  folder.run("npm", "install", "--offline", "--no-audit", packaged(/tgz/));
  folder.write("post.ts", `import type {} from "knobel";
    const puzzle = document.createElement("knobel-puzzle");
    puzzle.addEventListener("knobel-move", (event) => (puzzle.link = event.detail.link));
    // @ts-expect-error
    puzzle.link = 3;`);
  folder.run(join(import.meta.dirname, "../../node_modules/.bin/tsc"), "--strict", "--noEmit", "post.ts");
  folder.write("post.html", `<!doctype html><script src="node_modules/knobel/embed.js"></script><a href="#opening?step=3">33</a>
    <knobel-puzzle id="opening" link="${LINE}"></knobel-puzzle><knobel-puzzle link="${TOWER}"></knobel-puzzle>`);
  const site = await serve({ folder: folder.path });
  await page.goto(`${site.url}post.html`);
  await playPost(page);
  site.stop();
});

test("a clone outside the checkout builds a site that plays", async ({ page }) => {
  const site = await serve({ folder: process.env.KNOBEL_CLONE });
  const app = new App(page, site.url);
  await app.open("hanoi/learn");
  await app.move("AC");
  await app.expectFact("goal", "met");
  await page.goto(`${site.url}example.html`);
  const essay = await figure(page, 1);
  await essay.card(37).click();
  await essay.expectFact("winner", 2);
  site.stop();
});
