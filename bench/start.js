// How long after following a deep link its first tap has been answered, on a slow processor: over the air, and from the offline cache.
import { sight } from "./boards.js";
import { milliseconds, percentile, ratio } from "./statistics.js";
import { timeUntilShown } from "./stopwatch.js";
import { address, centreOf, TABLET, throttled } from "./tablet.js";

/** @typedef {{name: string, megabits: number, roundTripMs: number}} Line */

const RUNS = 5;
const LINK = "juniper?cards=40&moves=22,11&opponent=none";

/** The first is WebPageTest's 4G, and the second is Lighthouse's. @type {Line[]} */
const LINES = [
  { name: "4G: 9 Mbit/s, 170 ms", megabits: 9, roundTripMs: 170 },
  { name: "Slow 4G: 1.6 Mbit/s, 150 ms", megabits: 1.6, roundTripMs: 150 },
  { name: "From the offline cache", megabits: 0, roundTripMs: 0 },
];

/** Runs before the page. The frame that follows `data-ready` shows the board. */
function noteFirstFrame() {
  window.firstFrame = new Promise((resolve) => {
    const afterNextFrame = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    new MutationObserver(afterNextFrame).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
  });
}

/** @param {import("@playwright/test").Browser} browser @param {string} url @param {Line} line */
async function timeStart(browser, url, { megabits, roundTripMs }) {
  const offline = megabits === 0;
  const context = await browser.newContext({ ...TABLET, serviceWorkers: offline ? "allow" : "block" });
  const page = await context.newPage();
  if (offline) {
    await page.goto(url);
    await page.waitForSelector("[data-fact=offline][data-value=true]");
    await context.setOffline(true);
  }
  // From a page of the same site, since the throttle does not follow a tab into another process.
  await page.goto(`${url}manifest.webmanifest`);
  await page.addInitScript(noteFirstFrame);
  const elapsed = await throttled(page, async (session) => {
    const bytesASecond = (megabits * 1e6) / 8;
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", { offline, latency: roundTripMs, downloadThroughput: bytesASecond, uploadThroughput: bytesASecond });
    await page.goto(address(url, LINK), { waitUntil: "commit" });
    const untilShown = await page.evaluate(() => window.firstFrame);
    const { x, y } = await centreOf(page, '[data-card="33"]');
    return untilShown + (await timeUntilShown(page, [sight("data-card", "[data-state=last]", [33])], () => page.touchscreen.tap(x, y)));
  });
  await context.close();
  return elapsed;
}

/** @param {import("@playwright/test").Browser} browser @param {string} url @param {string} [otherUrl] @returns {Promise<string[][]>} */
export async function startTable(browser, url, otherUrl) {
  const rows = [["Until a deep link has taken a tap", "Knobel", ...(otherUrl ? ["The other build", "Ratio"] : [])]];
  for (const line of LINES) {
    const sides = [url, otherUrl].filter(Boolean).map((build) => ({ build, times: [] }));
    for (let run = 0; run < RUNS; run++) {
      for (const { build, times } of sides) times.push(await timeStart(browser, build, line));
    }
    const [ours, theirs] = sides.map(({ times }) => percentile(times, 0.5));
    rows.push([line.name, milliseconds(ours), ...(otherUrl ? [milliseconds(theirs), ratio(ours, theirs)] : [])]);
  }
  return rows;
}
