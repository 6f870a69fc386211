// How many frames are dropped while a finger carries a disk to and fro on a slow processor.
import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "./statistics.js";
import { address, atRest, centreOf, open, throttled } from "./tablet.js";

/** @typedef {import("@playwright/test").Page} Page */

const RUNS = 7;
const FRAME_MS = 1000 / 60;
const MOVES = 120;
/** In pixels: over all three pegs. */
const REACH = 500;
const DISK = '[data-disk="1"]';

/** The least that a drag can cost. */
const ONE_BOX = `data:text/html,<html data-ready><meta name=viewport content=width=device-width>
  <div data-disk=1 style="width:99px;height:40px;background:red;touch-action:none" onpointermove="this.style.transform='translateX('+(event.pageX-58)+'px)'"></div>`;

/** Runs in the page. Notes when each frame between a press and its release begins, and where the disk then is. @param {string} disk */
function watchFrames(disk) {
  /** @type {{time: number, place: string}[]} */
  const frames = [];
  let isHeld = true;
  /** @param {number} time */
  const note = (time) => {
    frames.push({ time, place: document.querySelector(disk).closest("[style]").style.transform });
    if (isHeld) requestAnimationFrame(note);
  };
  addEventListener("pointerdown", () => requestAnimationFrame(note), { once: true });
  addEventListener("pointerup", () => (isHeld = false), { once: true });
  return frames;
}

/** @param {Page} page @returns {Promise<number>} The share of the display's frames that were not drawn. */
async function droppedInOneDrag(page) {
  const { x, y } = await centreOf(page, DISK);
  const watch = await page.evaluateHandle(watchFrames, DISK);
  await throttled(page, async (session) => {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    const [start, moves] = [performance.now(), []];
    for (let move = 1; move <= MOVES; move++) {
      // A finger does not wait for the page.
      moves.push(session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + REACH * Math.sin((Math.PI * move) / MOVES), y }] }));
      await sleep(start + move * FRAME_MS - performance.now());
    }
    await Promise.all([...moves, session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })]);
  });
  await atRest(page);
  const frames = await watch.jsonValue();
  if (new Set(frames.map(({ place }) => place)).size < 5) throw new Error(`the disk did not follow the finger at ${page.url()}`);
  return 1 - (frames.length - 1) / Math.round((frames.at(-1).time - frames[0].time) / FRAME_MS);
}

/** @param {import("@playwright/test").Browser} browser @param {string} url @param {string} [otherUrl] @returns {Promise<string[][]>} */
export async function dragTable(browser, url, otherUrl) {
  const addresses = [ONE_BOX, ...[url, otherUrl].filter(Boolean).map((build) => address(build, "hanoi?disks=10"))];
  const sides = [];
  for (const address of addresses) sides.push({ page: await open(browser, address), shares: [] });
  for (let run = 0; run < RUNS; run++) {
    for (const { page, shares } of sides) shares.push(await droppedInOneDrag(page));
  }
  for (const { page } of sides) await page.close();
  const [box, ours, ...theirs] = sides.map(({ shares }) => `${Math.round(percentile(shares, 0.5) * 100)}%`);
  return [["Drag", "Knobel", "One box", ...(otherUrl ? ["The other build"] : [])], ["Frames dropped, 10 disks", ours, box, ...theirs]];
}
