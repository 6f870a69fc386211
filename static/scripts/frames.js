// Talks to the page round an embedded puzzle, from before the wasm has come. src/browser/frames.rs is the other side.
/* exported knobelFrames */
var knobelFrames = (() => {
  "use strict";

  /** @param {object} message */
  function post(message) {
    // The host's origin is unknown, and a position is no secret.
    if (parent !== window) parent.postMessage({ knobel: 1, ...message }, "*");
  }

  // A first guess, for the loading state. The app reads the link properly, and corrects it.
  const root = document.documentElement;
  root.classList.toggle("embed", /embed=on/i.test(location.hash));

  function fit() {
    if (root.classList.contains("embed")) post({ type: "height", height: Math.ceil(document.body.getBoundingClientRect().height) });
  }
  addEventListener("DOMContentLoaded", () => new ResizeObserver(fit).observe(document.body));

  return {
    /** @param {string} type @param {string} link */
    tell: (type, link) => post({ type, link }),
    /** False in a sandbox that allows no new tabs. @param {string} address */
    open(address) {
      const tab = window.open(address);
      if (tab) tab.opener = null;
      return Boolean(tab);
    },
  };
})();
