import { readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { parse as parseScript } from "acorn";
import { App, expect, test } from "./support/app.js";
import { SCREENS } from "./support/screens.js";
import { DIST, serve } from "./support/server.js";

const read = (name) => readFileSync(join(DIST, name));
const endingIn = (ending) => readdirSync(DIST).filter((name) => name.endsWith(ending));

test("whichever screen comes first, all that it loads is under 1.4 MB gzipped", async ({ page }) => {
  const site = await serve();
  for (const link of SCREENS) await new App(page, site.url).go(link);
  site.stop();
  const loaded = [...new Set([...site.requested, "manifest.webmanifest", "icons/icon.svg"])];
  expect(loaded.filter((name) => /\.(wasm|woff2)$/.test(name))).toHaveLength(3);
  expect(loaded.filter((name) => name.endsWith(".txt"))).toEqual([expect.stringMatching(/-en\.txt$/)]);
  expect(loaded.reduce((sum, name) => sum + gzipSync(read(name), { level: 9 }).length, 0)).toBeLessThan(1_400_000);
});

test("knobel.html is under 5 MB, and embed.js under 4 KB gzipped", () => {
  expect(read("knobel.html").length).toBeLessThan(5_000_000);
  expect(gzipSync(read("embed.js")).length).toBeLessThan(4000);
});

// `cargo xtask dist` validates every instruction. This looks at what it then wrote.
test("the wasm has no table of externref, which Safari 15 miscompiles", async () => {
  const module = await WebAssembly.compile(read(endingIn(".wasm")[0]));
  const names = [...WebAssembly.Module.exports(module), ...WebAssembly.Module.imports(module)].map((item) => item.name);
  expect(names).toContain("memory");
  expect(names.filter((item) => item.includes("externref"))).toEqual([]);
});

test("panic messages name their source files, but no folder of the machine that built them", () => {
  const wasm = read(endingIn(".wasm")[0]).toString("latin1");
  expect(wasm.match(/dependencies.yew-[\d.]+.src/)).not.toBeNull();
  const folders = [homedir(), dirname(DIST), ".cargo", ".rustup"];
  expect(folders.filter((folder) => wasm.includes(folder + sep))).toEqual([]);
});

test("the styles and scripts are no newer than Safari 15 and Chrome 96", () => {
  const styles = read(endingIn(".css")[0]).toString();
  const tooNew = [/@container|\dcq[whib]/, /:has\(/, /color-mix\(|oklch\(|light-dark\(/, /@media[^{]*[<>]/, /\d[dsl]v[hw]/, /subgrid|text-wrap|@starting-style|@scope/];
  for (const pattern of tooNew) expect(styles).not.toMatch(pattern);
  const unwrapped = styles.replace(/@(media|keyframes|supports)[^{]*\{/g, "");
  expect(unwrapped, "nesting").not.toMatch(/\{[^}]*\{/);
  for (const name of endingIn(".js")) {
    parseScript(read(name).toString(), { ecmaVersion: 2021 });
    expect(read(name).toString(), name).not.toMatch(/adoptedStyleSheets|DecompressionStream|\.inert\b|popover|structuredClone|roundRect/);
  }
});
