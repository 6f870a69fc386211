import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";

const READER = readFileSync(new URL("../node_modules/@guidepup/virtual-screen-reader/lib/esm/index.browser.js", import.meta.url));

/** A listener who knows only what is spoken. */
async function listenTo(app, link) {
  const { page } = app;
  await app.open(link);
  await page.route("**/reader.js", (route) => route.fulfill({ body: READER, contentType: "text/javascript" }));
  await page.evaluate(async () => {
    window.reader = (await import("./reader.js")).virtual;
    await window.reader.start({ container: document.body });
  });
  const hears = (phrase) => expect.poll(() => page.evaluate(async () => (await window.reader.spokenPhraseLog()).join("\n"))).toMatch(phrase);
  const readOnTo = async (phrase) => {
    const spoken = await page.evaluate(async (wanted) => {
      for (let item = 0; item < 150; item++) {
        await window.reader.next();
        if (new RegExp(wanted).test(await window.reader.lastSpokenPhrase())) return window.reader.lastSpokenPhrase();
      }
      return (await window.reader.spokenPhraseLog()).join("\n");
    }, phrase.source);
    expect(spoken).toMatch(phrase);
  };
  const activate = async (phrase) => {
    await readOnTo(phrase);
    await page.evaluate(() => window.reader.clearSpokenPhraseLog().then(() => window.reader.act()));
  };
  return { hears, readOnTo, activate };
}

test("a step with the cards", async ({ app }) => {
  const { hears, readOnTo, activate } = await listenTo(app, "juniper/learn?step=1");
  await readOnTo(/heading, Tap a card that goes into 6/);
  await activate(/button, 5\b/);
  await hears(/polite: 5 does not go into 6/);
  await activate(/button, 3\b/);
  await activate(/button, 12\b/);
  await hears(/polite: Well done!/);
  await activate(/button, Next step/);
  await hears(/heading, Win a game against the computer/);
});

test("a step with the disks", async ({ app }) => {
  const { hears, readOnTo, activate } = await listenTo(app, "hanoi/learn?step=1");
  await readOnTo(/heading, Move the disk to Goal/);
  await activate(/button, Start: disk 1/);
  await hears(/polite: .*[Dd]isk 1/);
  await activate(/button, Goal: empty/);
  await hears(/polite: Well done!/);
});

test("a step with the bottles", async ({ app }) => {
  const { hears, readOnTo, activate } = await listenTo(app, "poison/learn?step=1");
  await readOnTo(/heading, Find the poison with one taster/);
  await activate(/button, Bottle 1/);
  await activate(/button, .*[Cc]up/);
  await activate(/button, Drink/);
  await hears(/polite: .*Which bottle/);
  const hasFallen = (await app.fact("fallen").getAttribute("data-value")) === "1";
  await hears(hasFallen ? /polite: .*[Tt]aster 1/ : /polite: .*[Nn]obody/);
  await activate(hasFallen ? /button, Bottle 1/ : /button, Bottle 2/);
  await hears(/polite: Well done!/);
});
