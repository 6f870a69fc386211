// Times a click or a tap, up to the end of the first frame that shows its result.

/** @typedef {import("./boards.js").Sight} Sight */

/** Runs in the page, and times the next click. @param {Sight[]} result @returns {{elapsed: Promise<number>}} */
function timeNextClick(result) {
  const PATIENCE_MS = 10_000;
  const isShown = () => result.every(({ selector, attribute, values }) =>
    Array.from(document.querySelectorAll(selector), (element) => (attribute ? element.getAttribute(attribute) : element.textContent)).join() === values.join());
  if (isShown()) throw new Error(`the result shows before the tap: ${JSON.stringify(result)}`);

  // An app may draw in an animation frame callback of its own, or in a task just after the frame.
  // A new ResizeObserver reports between the two, and so sees exactly what the frame paints.
  /** @param {() => void} look */
  const beforeNextPaint = (look) => requestAnimationFrame(() => {
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      look();
    });
    observer.observe(document.documentElement);
  });

  const elapsed = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`the result never showed: ${JSON.stringify(result)}`)), PATIENCE_MS);
    addEventListener("click", ({ timeStamp }) => {
      // A message that is posted during a frame arrives once the frame's work is done.
      const { port1, port2 } = new MessageChannel();
      let msOfLooking = 0;
      port1.onmessage = () => resolve(performance.now() - timeStamp - msOfLooking);
      const look = () => {
        const start = performance.now();
        const hasShown = isShown();
        // Reading a thousand cards is the stopwatch's work, not the page's.
        msOfLooking += performance.now() - start;
        return hasShown ? port2.postMessage(0) : beforeNextPaint(look);
      };
      beforeNextPaint(look);
    }, { capture: true, once: true });
  });
  return { elapsed };
}

/**
 * The milliseconds from the click that `act` causes until `result` has been painted.
 * @param {import("@playwright/test").Page} page @param {Sight[]} result @param {() => Promise<unknown>} act @returns {Promise<number>}
 */
export async function timeUntilShown(page, result, act) {
  const stopwatch = await page.evaluateHandle(timeNextClick, result);
  const [elapsed] = await Promise.all([stopwatch.evaluate(({ elapsed }) => elapsed), act()]);
  return elapsed;
}
