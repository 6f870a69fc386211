// The page: its weight, how soon it answers a tap on a slow processor, and Lighthouse's scores.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { shortestSolution } from "../e2e/support/hanoi.js";
import { DIST } from "../e2e/support/server.js";
import { percentile } from "./solver.js";

/** @typedef {import("@playwright/test").Page} Page */

const TAPS = 60;
const PAUSE_MS = 200;

/** Runs in the page. A tap is over when the frame after its click has been painted. */
function record() {
  window.taps = [];
  addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => window.taps.push(performance.now() - timeStamp);
    port2.postMessage(0);
  }), true);
}

/** @param {import("@playwright/test").Browser} browser @param {string} address @param {number} slowdown */
async function open(browser, address, slowdown) {
  const page = await browser.newPage({ viewport: { width: 1180, height: 820 }, hasTouch: true, serviceWorkers: "block" });
  await page.addInitScript(record);
  await page.goto(address);
  await page.waitForSelector("html[data-ready]");
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return page;
}

/** @param {Page} page @param {(index: number) => string} target @param {number} count */
async function tapTimes(page, target, count) {
  // Bare touches: Playwright's own tap adds hit tests and polling, which the throttle would slow down too.
  for (let index = 0; index < count; index++) {
    const { x, y, width, height } = await page.evaluate((selector) => {
      document.querySelector(selector).scrollIntoView({ block: "nearest" });
      return document.querySelector(selector).getBoundingClientRect().toJSON();
    }, target(index));
    await sleep(PAUSE_MS);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await sleep(PAUSE_MS);
  }
  const taps = await page.evaluate(() => window.taps);
  await page.close();
  assert.equal(taps.length, count);
  return taps;
}

/** The longest gap between the turns of a message loop, while `start` leads to `end`. @param {Page} page @param {string} start @param {string} end */
async function longestTask(page, start, end) {
  const longest = await page.locator(start).evaluate((button, end) => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    let [last, longest] = [performance.now(), 0];
    port1.onmessage = () => {
      [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
      return document.querySelector(end) ? resolve(longest) : port2.postMessage(0);
    };
    button.click();
    port2.postMessage(0);
  }), end);
  await page.close();
  return longest;
}

/** @param {import("@playwright/test").Browser} browser @param {{url: string, requested: string[]}} site @param {string} lighthouse */
export async function pageRows(browser, site, lighthouse) {
  /** @param {string} link */
  const at = (link, slowdown = 1) => open(browser, `${site.url}#/${link}&lang=en`, slowdown);
  /** @param {number} ms */
  const shown = (ms) => `${Math.round(ms)} ms`;
  const cards = await at("juniper?cards=1000&opponent=none", 6);
  // After every fourth card, the taps start again: a random game would soon be over.
  const cardTaps = await tapTimes(cards, (index) => [2, 4, 600, 30].map((card) => `[data-card="${card}"]`).concat("[data-action=restart]")[index % 5], TAPS);
  const disks = await at("hanoi?disks=10", 6);
  const pegs = shortestSolution(10).flatMap(([, from, to]) => [from, to]);
  const diskTaps = await tapTimes(disks, (index) => `[data-peg=${pegs[index]}]`, TAPS);
  const cellar = await at("poison?bottles=10000&tasters=14&poisoned=9999", 6);
  const bottleTaps = await tapTimes(cellar, (index) => [`[data-taster="${(index % 14) + 1}"]`, ".cellar svg", `[data-day="${index % 8}"]`][index % 3], TAPS);

  const peer = await open(browser, "data:text/html,<html data-ready><meta name=viewport content=width=device-width><button onclick=this.textContent++>0</button>", 6);
  const peerTaps = await tapTimes(peer, () => "button", TAPS);
  /** @param {number[]} taps */
  const latency = (taps) => `${shown(percentile(taps, 0.95))} (median ${shown(percentile(taps, 0.5))})`;
  /** @param {number[]} taps */
  const ratio = (taps) => `${(percentile(taps, 0.95) / percentile(peerTaps, 0.95)).toFixed(1)}× one button`;

  const tasks = [
    await longestTask(await at("juniper/winners?"), ".preset", '[data-value="318194"]'),
    await longestTask(await at("juniper/chain?"), "[data-action=find-chain]", '[data-fact=length][data-value="77"]'),
  ];
  const cancels = [];
  for (let round = 0; round < 5; round++) {
    const page = await at("juniper/winners?");
    await page.click(".preset");
    const { x, y } = await page.locator("[data-action=stop]").evaluate((button) => button.getBoundingClientRect().toJSON());
    await page.mouse.click(x + 20, y + 20);
    await page.getByText("Stopped.").waitFor();
    cancels.push(await page.waitForFunction(() => window.taps[1]).then((time) => time.jsonValue()));
    await page.close();
  }

  const files = [...new Set([...site.requested, "manifest.webmanifest", "icons/icon.svg"])];
  const weight = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name)), { level: 9 }).length, 0);
  const options = [site.url, "--output=json", "--quiet", "--chrome-flags=--headless --no-sandbox", "--only-categories=performance,accessibility,best-practices"];
  const env = { ...process.env, CHROME_PATH: process.env.KNOBEL_CHROMIUM };
  const runs = [];
  for (let round = 0; round < 3; round++) {
    const { stdout } = await promisify(execFile)(lighthouse, options, { maxBuffer: 1e8, env });
    runs.push(Object.values(JSON.parse(stdout).categories).map(({ score }) => Math.round(score * 100)));
  }
  const scores = runs[0].map((_, category) => percentile(runs.map((run) => run[category]), 0.5));
  return [
    ["Everything that the first screen loads, gzipped", `${(weight / 1000).toFixed(1)} KB`, "750 KB", ""],
    ["`knobel.html`", `${(readFileSync(join(DIST, "knobel.html")).length / 1e6).toFixed(2)} MB`, "2.5 MB", ""],
    ...Object.entries({ "1000 cards": cardTaps, "10 disks": diskTaps, "10,000 bottles": bottleTaps }).map(([board, taps]) => [`Tap to next frame, ${board}`, `${latency(taps)}, ${ratio(taps)}`, "100 ms", "32 ms"]),
    ["The same for a page with one button", latency(peerTaps), "", ""],
    ["Longest task during long work", shown(Math.max(...tasks)), "50 ms", ""],
    ["Cancel takes effect within", shown(Math.max(...cancels)), "100 ms", ""],
    ["Lighthouse 12.2, mobile: performance, accessibility, best practices", scores.join(", "), "95, 100, 100", ""],
  ];
}
