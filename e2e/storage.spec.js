import { App, expect, test } from "./support/app.js";

async function saveATower(app) {
  await app.open("hanoi?disks=3");
  await app.move("AC", "AB");
}

async function expectTheTower(app) {
  await app.open("hanoi");
  await app.expectFact("moves-made", 2);
}

test("a damaged record is reported on every screen, and costs no other game", async ({ app, page }) => {
  await saveATower(app);
  for (const screen of ["juniper", "juniper/chain", "hanoi/cache", "poison", "poison/design"]) {
    await page.evaluate((screen) => ["ladder", "chain-best", "preferences", screen].forEach((name) => localStorage.setItem(`knobel.1.${name}`, "{\0=&")), screen);
    await app.open(screen);
    await expect(app.alert).toContainText("cannot be read");
  }
  await expectTheTower(app);
});

test("what a newer release stored is left as it is", async ({ app, page }) => {
  await saveATower(app);
  const newer = { "knobel.2.juniper": "[1,2]", "knobel.1.poison": "bottles=1000&plan=future&undone=0" };
  await page.evaluate((newer) => Object.assign(localStorage, newer), newer);
  for (const screen of ["juniper", "poison"]) await app.open(screen);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(newer);
  await expectTheTower(app);
});

test("with full storage, play goes on and the saved games stay", async ({ app, page }) => {
  await saveATower(app);
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Too large: a smaller piece may still fit.
      }
    }
  });
  await app.open("juniper?opponent=none");
  await app.card(22).click();
  await app.reload();
  await expect(app.card(22)).toHaveAttribute("data-state", "last");
  expect(await page.evaluate(() => localStorage.getItem("knobel.1.juniper"))).toBeNull();
  await expectTheTower(app);
});

test("two tabs each keep their game, and both add to the records", async ({ app, page }) => {
  const other = new App(await page.context().newPage(), app.url);
  await app.open("juniper/chain?cards=20");
  await other.open("juniper/chain?cards=40");
  for (const card of [3, 6]) await app.card(card).click();
  await other.card(7).click();
  await app.reload();
  await app.expectFact("chain", "3,6");
  expect(await page.evaluate(() => localStorage.getItem("knobel.1.chain-best"))).toBe("20=2&40=1");
});

test("a game too long for a link is kept on the device", async ({ app, page }) => {
  await saveATower(app);
  await page.evaluate(() => localStorage.setItem("knobel.1.hanoi", `disks=7&moves=${"AB,BA,".repeat(20_000)}&undone=0`));
  await app.open("hanoi");
  for (const peg of "AC") await app.peg(peg).click();
  await app.expectLink("hanoi");
  await app.reload();
  await app.expectFact("moves-made", 40_001);
});
