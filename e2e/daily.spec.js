import { expect, skipPauses, test } from "./support/app.js";
import { followHints } from "./support/steps.js";

const WEEK = ["01", "02", "03", "04", "05", "06", "07"].map((day) => `2027-02-${day}`);

for (const [width, height, language] of [[390, 720, "de"], [820, 1180, "en"]]) {
  test(`a week of daily puzzles is played at ${width} × ${height}, and marks the calendar`, async ({ app, page }) => {
    test.setTimeout(300_000);
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.clock.setFixedTime("2027-02-07T12:00:00");
    // The fixed clock brings timers of its own, so this comes after it.
    await page.addInitScript(skipPauses);
    const puzzles = new Set();
    for (const date of WEEK) {
      await app.open(`daily?date=${date}&lang=${language}`);
      puzzles.add(await app.fact("puzzle").getAttribute("data-value"));
      await followHints(app);
    }
    expect(puzzles.size).toBe(3);
    await app.action("calendar").click();
    await expect(page.locator("dialog a.helped")).toHaveCount(7);
    await expect(page.locator("dialog a.day")).toHaveCount(7);
    await app.open("");
    await expect(page.locator(".week .helped")).toHaveCount(7);
  });
}

test.describe("west of Greenwich", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("today is the device's day, and an earlier one is a tap away", async ({ app, page }) => {
    await page.clock.setFixedTime("2027-01-31T03:00:00Z");
    await app.open("daily");
    await app.expectLink("daily");
    await app.expectFact("link", "hanoi?disks=5&start=BBACB");
    await app.action("calendar").click();
    await page.getByRole("link", { name: "Friday, January 29" }).click();
    await app.expectFact("puzzle", "juniper");
  });
});

test("the result is one line without the solution, and another like it follows", async ({ app, page }) => {
  await page.addInitScript(skipPauses);
  await app.open("daily?date=2027-01-29");
  await followHints(app);
  await app.action("result").click();
  await expect(app.field("result")).toHaveValue("Knobel 2027-01-29 · Juniper Green · solved on try 1, with help");
  await page.keyboard.press("Escape");
  const first = await app.fact("link").getAttribute("data-value");
  await app.action("another").click();
  await app.expectFact("goal", "open");
  await app.expectFact("puzzle", "juniper");
  await expect(app.fact("link")).not.toHaveAttribute("data-value", first);
});

test("each position opens in free play, and a date that does not exist leads to today", async ({ app, page }) => {
  for (const date of WEEK) {
    await app.open(`daily?date=${date}`);
    await app.open(await app.fact("link").getAttribute("data-value"));
    await expect(page.locator(".stage")).toBeVisible();
    await expect(app.alert).toHaveCount(0);
  }
  await app.open("daily?date=2027-02-30");
  await expect(app.alert).toContainText("must be a day that exists");
  await app.expectFact("goal", "open");
});
