import { App, test as base } from "./app.js";
import { serve } from "./server.js";

export const test = base.extend({
  /** Opens a blog post on an origin of its own. */
  blog: async ({ page }, use) => {
    const hosts = [];
    await use(async (body, headers) => {
      hosts.push(await serve({ files: { "post.html": `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title><body>${body}` }, headers }));
      await page.goto(`${hosts.at(-1).url}post.html`);
    });
    hosts.forEach((host) => host.stop());
  },
});

export const script = (site) => `<script src="${site.url}embed.js" defer></script>`;
export const puzzle = (link, attributes = "") => `<knobel-puzzle link="${link}" ${attributes}>Fallback</knobel-puzzle>`;
export const inFrame = (page, index = 0) => new App(page.frameLocator("iframe").nth(index));

/** The app in the page's element with this index, once it has taken the place of the element's content. */
export async function figure(page, index = 0) {
  const element = page.locator("knobel-puzzle").nth(index);
  await element.scrollIntoViewIfNeeded();
  await element.locator("slot[hidden]").waitFor({ state: "attached" });
  return new App(element.frameLocator("iframe"));
}
