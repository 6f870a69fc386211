// If a tap brings something else under the finger, the second tap of a double tap must not act on that.
(() => {
  "use strict";

  const DOUBLE_TAP_MS = 350;
  /** Pieces on a board are left out, since tapping one twice is a way to play. */
  const CONTROLS = ".button, a[href], [data-action]";

  /** @param {Element | null | undefined} control */
  const meaningOf = (control) => [control?.textContent, ...["data-action", "aria-label", "href"].map((name) => control?.getAttribute(name))].join();

  /** A patch that takes the tap. It lies in the open dialog, if there is one, since nothing else can cover that. @param {number} x @param {number} y */
  function cover(x, y) {
    const patch = Object.assign(document.createElement("div"), { className: "tap-cover" });
    Object.assign(patch.style, { left: `${x}px`, top: `${y}px` });
    // The focus stays where the first tap has put it.
    patch.addEventListener("mousedown", (event) => event.preventDefault());
    (document.querySelector("dialog[open]") ?? document.body).append(patch);
    setTimeout(() => patch.remove(), DOUBLE_TAP_MS);
  }

  /** @param {MouseEvent} event */
  function watch({ target, detail, clientX: x, clientY: y }) {
    const tapped = target instanceof Element && target.closest(CONTROLS);
    // A key press has no detail.
    if (!tapped || detail === 0) return;
    const meaning = meaningOf(tapped);
    const observer = new MutationObserver(() => {
      const control = document.elementFromPoint(x, y)?.closest(CONTROLS);
      if (control && meaningOf(control) === meaning && !tapped.hasAttribute("data-once")) return;
      observer.disconnect();
      cover(x, y);
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    setTimeout(() => observer.disconnect(), DOUBLE_TAP_MS);
  }

  addEventListener("click", watch, { capture: true });
})();
