// How soon a tap is answered on a slow processor, beside a page with one button and beside another build.
import { setTimeout as sleep } from "node:timers/promises";
import { BOARDS, ONE_BUTTON } from "./boards.js";
import { milliseconds, percentile, ratio } from "./statistics.js";
import { timeUntilShown } from "./stopwatch.js";
import { address, atRest, centreOf, open, throttled } from "./tablet.js";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./boards.js").Tap} Tap */

const TAPS = 60;
const PAUSE_MS = 200;

/** @param {Page} page @param {Tap} tap */
export async function timeTap(page, { target, result, answer }) {
  const { x, y } = await centreOf(page, target);
  const elapsed = await throttled(page, () => timeUntilShown(page, result, async () => {
    await sleep(PAUSE_MS);
    // A bare touch: a locator's tap adds hit tests and polling, which the throttle would slow down too.
    await page.touchscreen.tap(x, y);
  }));
  if (answer) await page.waitForSelector(answer);
  await atRest(page);
  return elapsed;
}

/**
 * The times of each side's taps. The pages take turns tap by tap, so that the machine's load falls on all alike.
 * @param {Browser} browser @param {{address: string, tap: (index: number) => Tap}[]} contestants @returns {Promise<number[][]>}
 */
async function tapTimes(browser, contestants) {
  const sides = [];
  for (const { address, tap } of contestants) sides.push({ page: await open(browser, address), tap, times: [] });
  for (let index = 0; index < TAPS; index++) {
    // Who goes first changes after every second tap, since lifting and dropping a disk alternate.
    const order = index % 4 < 2 ? sides : sides.toReversed();
    for (const { page, tap, times } of order) times.push(await timeTap(page, tap(index)));
  }
  for (const { page } of sides) await page.close();
  return sides.map(({ times }) => times);
}

/** @param {Browser} browser @param {string} address */
async function opens(browser, address) {
  const page = await open(browser, address);
  const problems = await page.getByRole("alert").count();
  await page.close();
  return problems === 0;
}

/**
 * The table of this build's taps, and of the other's on the boards that it has. Its first row holds the headings.
 * @param {Browser} browser @param {string} url @param {string} [otherUrl] @returns {Promise<string[][]>}
 */
export async function tapTable(browser, url, otherUrl) {
  const rows = [["Board", "Knobel", "One button", "Ratio", "Must reach", "Aim", "Ratio of the medians", ...(otherUrl ? ["The other build's two ratios"] : [])]];
  for (const { name, link, tap, mustReach, aim } of BOARDS) {
    const builds = otherUrl && (await opens(browser, address(otherUrl, link))) ? [url, otherUrl] : [url];
    const [button, ours, theirs] = await tapTimes(browser, [ONE_BUTTON, ...builds.map((build) => ({ address: address(build, link), tap }))]);
    /** @param {number[]} times @param {number} share */
    const toButton = (times, share) => ratio(percentile(times, share), percentile(button, share));
    const slowest = [ours, button].map((times) => milliseconds(percentile(times, 0.95)));
    const other = theirs ? `${toButton(theirs, 0.95)}, ${toButton(theirs, 0.5)}` : "";
    rows.push([name, ...slowest, toButton(ours, 0.95), `${mustReach}×`, `${aim}×`, toButton(ours, 0.5), ...(otherUrl ? [other] : [])]);
  }
  return rows;
}
