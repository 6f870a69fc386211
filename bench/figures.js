// A post with one figure and with ten, all in view: the renderers' memory, and the time until the last is ready.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { serve } from "../e2e/support/server.js";
import { milliseconds, percentile, ratio } from "./statistics.js";

const RUNS = 5;
/** A build without figures ignores `figure`, and embeds the same positions. */
const LINKS = ["juniper?cards=40&moves=22,11,33&figure=steps", "hanoi?disks=4&moves=AB&figure=play", "poison?poisoned=420&day=5&figure=still"];

/** @typedef {{megabytes: number, ms: number}} Cost */

/** Shared pages are counted in proportion. @param {import("@playwright/test").Browser} browser */
async function rendererMegabytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const kilobytes = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))[1]));
  return kilobytes.reduce((sum, part) => sum + part) / 1000;
}

/** Each run has a browser of its own, so that nothing is cached. @param {string} app @param {number} count @returns {Promise<Cost>} */
async function costOfPost(app, count) {
  const figures = Array.from({ length: count }, (_, index) => `<knobel-puzzle link="${LINKS[index % LINKS.length]}"></knobel-puzzle>`);
  const blog = await serve({ files: { "post.html": `<!doctype html><script src="${app}embed.js"></script>${figures.join("")}` } });
  const browser = await chromium.launch({ executablePath: process.env.KNOBEL_CHROMIUM });
  const page = await browser.newPage({ viewport: { width: 700, height: 7000 } });
  const start = performance.now();
  await page.goto(`${blog.url}post.html`, { waitUntil: "commit" });
  for (let index = 0; index < count; index++) await page.locator("knobel-puzzle").nth(index).frameLocator("iframe").locator("html[data-ready]").waitFor();
  const ms = performance.now() - start;
  await page.waitForTimeout(3000);
  const megabytes = await rendererMegabytes(browser);
  await browser.close();
  blog.stop();
  return { megabytes, ms };
}

/** @param {string} app @param {string} [otherApp] @returns {Promise<string[][]>} */
export async function figureTable(app, otherApp) {
  const posts = [[app, 1], [app, 10], ...(otherApp ? [[otherApp, 1], [otherApp, 10]] : [])];
  /** @type {Cost[][]} */
  const costs = posts.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, [site, count]] of posts.entries()) costs[index].push(await costOfPost(site, count));
  }
  /** @param {string} name @param {keyof Cost} key @param {(value: number) => string} format */
  const row = (name, key, format) => {
    const [one, ten, otherOne, otherTen] = costs.map((runs) => percentile(runs.map((cost) => cost[key]), 0.5));
    return [name, format(one), format(ten), ratio(ten, one), ...(otherApp ? [format(otherOne), format(otherTen), ratio(ten, otherTen)] : [])];
  };
  const headings = ["Measure", "One figure", "Ten", "Ten to one", ...(otherApp ? ["Other build, one", "Other build, ten", "Ten to the other's ten"] : [])];
  return [headings, row("Memory", "megabytes", (megabytes) => `${Math.round(megabytes)} MB`), row("Time until ready", "ms", milliseconds)];
}
