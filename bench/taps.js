// How soon a tap is answered on a slow processor, by one build or by several in turn.
import { setTimeout as sleep } from "node:timers/promises";
import { BOARDS } from "./boards.js";
import { milliseconds, percentile } from "./statistics.js";
import { timeUntilShown } from "./stopwatch.js";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./boards.js").Tap} Tap */

const TAPS = 60;
const SLOWDOWN = 6;
const PAUSE_MS = 200;

/** @param {string} url @param {string} link */
export const address = (url, link) => `${url}#/${link}&lang=en`;

/** Opens the address on a tablet of its own. @param {Browser} browser @param {string} address */
export async function open(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1180, height: 820 }, hasTouch: true, serviceWorkers: "block" });
  await page.goto(address);
  await page.waitForSelector("html[data-ready]");
  return page;
}

/** @param {Page} page @param {Tap} tap */
async function timeTap(page, { target, result }) {
  const { x, y, width, height } = await page.evaluate((selector) => {
    const element = document.querySelector(selector);
    element.scrollIntoView({ block: "nearest" });
    return element.getBoundingClientRect().toJSON();
  }, target);
  // The throttle keeps a core busy even in an idle page, so only the page whose turn it is has one.
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const elapsed = await timeUntilShown(page, result, async () => {
    await sleep(PAUSE_MS);
    // A bare touch: a locator's tap adds hit tests and polling, which the throttle would slow down too.
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await session.detach();
  // What still moves here would slow down the next tap, on whichever page.
  await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== "running"));
  return elapsed;
}

/**
 * The times of the same taps at each address. The pages take turns tap by tap, so that the machine's load falls on all alike.
 * @param {Browser} browser @param {string[]} addresses @param {(index: number) => Tap} tap @returns {Promise<number[][]>}
 */
export async function tapTimes(browser, addresses, tap) {
  const sides = [];
  for (const address of addresses) sides.push({ page: await open(browser, address), times: [] });
  for (let index = 0; index < TAPS; index++) {
    // Who goes first changes after every second tap, since lifting and dropping a disk alternate.
    const order = index % 4 < 2 ? sides : sides.toReversed();
    for (const { page, times } of order) times.push(await timeTap(page, tap(index)));
  }
  for (const { page } of sides) await page.close();
  return sides.map(({ times }) => times);
}

/**
 * The table of this build's taps, and of the other's if there is one. Its first row holds the headings.
 * @param {Browser} browser @param {string} url @param {string} [otherUrl] @returns {Promise<string[][]>}
 */
export async function tapTable(browser, url, otherUrl) {
  const urls = otherUrl ? [url, otherUrl] : [url];
  const rows = [["Tap to next frame", "This build", ...(otherUrl ? ["The other build", "Ratio"] : [])]];
  for (const { name, link, tap } of BOARDS) {
    const times = await tapTimes(browser, urls.map((url) => address(url, link)), tap);
    for (const [measure, share] of Object.entries({ median: 0.5, "95th percentile": 0.95 })) {
      const [ours, theirs] = times.map((side) => percentile(side, share));
      const comparison = otherUrl ? [milliseconds(theirs), `${(ours / theirs).toFixed(2)}×`] : [];
      rows.push([`${name}, ${measure}`, milliseconds(ours), ...comparison]);
    }
  }
  return rows;
}
