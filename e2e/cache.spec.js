import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";

const sample = (name) => readFileSync(new URL(`../crates/geocache/src/listing/samples/${name}`, import.meta.url), "utf8");

async function paste(app, text) {
  await app.field("listing").fill(text);
  await app.action("confirm-story").click();
}

test("the example is covered until asked for", async ({ app, page }) => {
  await app.open("hanoi/cache");
  await expect(app.fact("coordinates")).toHaveCount(0);
  await app.action("answer").click();
  await app.expectFact("coordinates", "N53° 36.764 E012° 00.666");
  await app.expectFact("digit-sum", 55);
  await expect(page.getByRole("img", { name: /Middle: disks 2 and 1/ })).not.toHaveCount(0);
  await expect(page.getByRole("link", { name: "Map app" })).toHaveAttribute("href", "geo:53.612733,12.011100");
});

for (const { file, disks, coordinates } of JSON.parse(sample("expected.json"))) {
  test(`${file} gives its coordinates, and lives in the address`, async ({ app, page }) => {
    await app.open("hanoi/cache?reveal=on");
    await paste(app, sample(file));
    // That one has no story.
    if (file === "untidy.txt") await app.field("disks").fill(String(disks));
    await app.expectFact("coordinates", coordinates);
    await expect(app.alert).toHaveCount(0);
    const link = page.url().split("#/")[1];
    await page.evaluate(() => localStorage.clear());
    await app.open(`${link.toUpperCase()}.`);
    await app.expectFact("coordinates", coordinates);
  });
}

const { cases } = JSON.parse(readFileSync(new URL("../crates/games/tests/reference/cache-cases.json", import.meta.url), "utf8"));
const listing = (about) => cases.find((awkward) => awkward.about.startsWith(about)).input;

test("each awkward listing and target gives its place, or a question", async ({ app }) => {
  await app.open("hanoi/cache?reveal=on");
  for (const { input, expected, earlier } of cases.filter(({ kind }) => kind === "listing")) {
    if (earlier) await app.field("listing").fill(earlier.input);
    await paste(app, input);
    await expect(app.alert, input).toHaveCount(Number(expected === "ask"));
    if (expected === "ask") await expect(app.fact("coordinates")).toHaveCount(0);
    else await app.expectFact("coordinates", expected);
  }
  await app.open("hanoi/maker");
  for (const { input, expected } of cases.filter(({ kind }) => kind === "target")) {
    await app.field("target").fill(input);
    await expect(app.status).toContainText(expected);
  }
});

test("a story gives no place until its rules are confirmed, also after a reload", async ({ app, page }) => {
  const stories = JSON.parse(readFileSync(new URL("../crates/games/tests/reference/story-cases.json", import.meta.url), "utf8")).cases;
  const settings = {
    "de-numbered-from-bottom": () => page.getByLabel("Disk 1 is the largest").check(),
    "de-weights": () => app.field("values").fill("2, 4, 6, 8"),
    "de-start-is-move-1": () => page.getByLabel("The start counts as move 1").check(),
    "en-starts-on-right": () => page.getByLabel("The tower starts").selectOption("Right"),
  };
  await app.open("hanoi/cache?reveal=on");
  for (const [about, setRules] of Object.entries(settings)) {
    const { input, right } = stories.find((story) => story.about === about);
    await app.field("listing").fill(input);
    await app.reload();
    await expect(page.locator(".unread")).toContainText(input.split("\n")[2]);
    await setRules();
    await expect(page.locator("[data-fact=coordinates], [data-action=answer]")).toHaveCount(0);
    await app.action("confirm-story").click();
    await app.expectFact("coordinates", right);
  }
});

test("a doubt points at its words, outlasts a reload, and is settled by a tap or an edit", async ({ app, page }) => {
  await app.open("hanoi/cache?reveal=on");
  await paste(app, listing("a twist in a question's words"));
  await page.reload();
  await expect(page.locator("mark:not(.understood)")).toHaveText(["multiplied by two", "multiplied by two"]);
  await app.button("Take B*2").click();
  await app.expectFact("coordinates", "N44° 38.358 W063° 34.813");
  await expect(page.locator(".working")).toHaveText("N 44° 38.358 W 063° 34.813");
  await paste(app, listing("3A in a sum").replace("four disks", "wood").replace("sum of the disks on Goal after move 13", "the digit on the gate"));
  await expect(page.getByText("How many disks does this tower have?")).toBeVisible();
  await app.field("disks").fill("4");
  await app.button("Take 3*A").click();
  await app.alert.getByRole("button", { name: "Type a formula for B" }).click();
  await page.keyboard.type("2+7");
  await app.expectFact("coordinates", "N53° 22.424 W006° 15.928");
});

test("rows can be edited, and each problem is named", async ({ app, page }) => {
  await app.open("hanoi/cache?reveal=on");
  const row = page.getByRole("group", { name: "Question C" });
  await row.getByLabel("After move").fill("32");
  await expect(app.status).toHaveText("C asks for a move past the end. The last move is 31.");
  await row.getByLabel("After move").fill("31");
  await row.getByRole("combobox", { name: "On" }).selectOption("Goal");
  await expect(app.status).toHaveText("C is 15, but only one digit belongs there. Its digit sum is 6.");
  await page.getByLabel("Use the digit sum").check();
  await app.expectFact("coordinates", "N53° 36.664 E012° 00.666");
  await app.button("Remove question C").click();
  await expect(app.status).toHaveText("The template uses C, but no question has that letter.");
  await app.action("undo").click();
  await app.expectFact("coordinates", "N53° 36.664 E012° 00.666");
});

test("a listing past the limits covers the place, and leaves the riddle alone", async ({ app }) => {
  await app.open("hanoi/cache?reveal=on");
  for (const [listing, cause] of [["x ".repeat(60_000), "over 100 KB"], [`N53° ${"(".repeat(17)}A`, "16 deep"]]) {
    await app.field("listing").fill(listing);
    await expect(app.alert).toContainText(cause);
    await expect(app.page.locator("[data-fact=coordinates], a[download]")).toHaveCount(0);
    await app.field("listing").fill("");
    await app.expectFact("coordinates", "N53° 36.764 E012° 00.666");
  }
});

test("markup in a listing stays text in the page and in the GPX file", async ({ app, page }) => {
  const markup = '</name><img src=x onerror="alert(1)"> & more';
  await app.open("hanoi/cache?reveal=on");
  await app.field("disks").fill("4");
  await paste(app, `${markup}\nZ = ${markup}\n\n${sample("german.txt")}`);
  await expect(app.alert).toContainText(`Z = ${markup}`);
  await expect(page.locator("img")).toHaveCount(0);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "GPX" }).click()]);
  const waypoint = await page.evaluate((file) => {
    const point = new DOMParser().parseFromString(file, "text/xml").querySelector("wpt");
    return [point.getAttribute("lat"), point.getAttribute("lon"), point.querySelector("name").textContent];
  }, readFileSync(await download.path(), "utf8"));
  expect(waypoint).toEqual(["48.260250", "9.451583", markup]);
});

test("a made riddle can be copied and solved, and its target is kept nowhere", async ({ app, page }) => {
  await app.open("hanoi/maker");
  await expect(page.getByText("will appear here")).toBeVisible();
  await app.field("target").fill("-33.92245, -70.64305");
  await app.field("disks").fill("2");
  await expect(app.status).toContainText("too small");
  await app.field("disks").fill("64");
  await app.radio("Deutsch").check();
  await app.button("Copy").click();
  await app.expectLink("hanoi/maker");
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  await app.open("hanoi/cache?reveal=on");
  await app.field("listing").press("ControlOrMeta+v");
  await app.expectFact("coordinates", "S33° 55.347 W070° 38.583");
  await expect(page.getByText("The listing agrees.")).toBeVisible();
});
