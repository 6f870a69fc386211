import { expect, test } from "./support/app.js";

/** Holds the wasm back until the returned function is called. */
async function slowWasm(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  return release;
}

const look = (page) =>
  page.locator("h1, h2, .tile, .tile > svg, .tile > div > *").evaluateAll((parts) =>
    parts.map((part) => [part.textContent.replace(/\s/g, ""), part.getAttribute("href"), getComputedStyle(part).color, part.offsetTop, part.clientHeight]));

for (const [name, options, stored, motto] of [
  ["an English tablet", {}, "", "Three puzzles"],
  ["a dark German phone", { locale: "de-CH", colorScheme: "dark", viewport: { width: 390, height: 844 } }, "", "Drei Rätsel"],
  ["a tablet that was set to German and dark", {}, "lang=de&theme=dark", "Drei Rätsel"],
]) {
  test.describe(name, () => {
    test.use(options);
    test("shows the same puzzles before the wasm has come as after", async ({ app, page }) => {
      await page.addInitScript((value) => localStorage.setItem("knobel.1.preferences", value), stored);
      const release = await slowWasm(page);
      await page.goto(app.url);
      await expect(page.getByRole("heading", { level: 2 })).toContainText(motto);
      await page.evaluate(() => document.fonts.ready);
      const early = await look(page);
      release();
      await app.ready();
      expect(early).toEqual(await look(page));
    });
  });
}

test("a puzzle that is chosen while the wasm loads opens once it has come", async ({ app, page }) => {
  const release = await slowWasm(page);
  await page.goto(app.url);
  await page.getByRole("link", { name: "Tower of Hanoi" }).click();
  await expect(page.locator(".loading")).toBeVisible();
  release();
  await expect(app.disk(5)).toBeVisible();
});

test("a link to a puzzle shows no home screen on the way", async ({ app, page }) => {
  await slowWasm(page);
  await Promise.all([page.waitForRequest("**/*.wasm"), page.goto(`${app.url}#/hanoi`)]);
  await expect(page.locator(".tile")).toHaveCount(0);
});

test("a failed download gets a message instead of a blank page", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});
