// Talks to the page round an embedded puzzle, from before the wasm has come. src/browser/frames.rs is the other side.
/* exported knobelFrames */
var knobelFrames = (() => {
  "use strict";

  /** @typedef {{text: string, background: string, backdrop: string, accent: string}} Look CSS colours; the accent may be empty. */

  /** @param {object} message */
  function post(message) {
    // The host's origin is unknown, and a position is no secret.
    if (parent !== window) parent.postMessage({ knobel: 1, ...message }, "*");
  }

  // A first guess, for the loading state. The app reads the link properly, and corrects it.
  const root = document.documentElement;
  root.classList.toggle("embed", /embed=on|figure=/i.test(location.hash));

  /** The loading state is left out, because its height would make the article jump twice. */
  function fit() {
    if (root.classList.contains("embed") && !document.querySelector(".loading")) {
      post({ type: "height", height: Math.ceil(document.body.getBoundingClientRect().height) });
    }
  }

  /** A canvas reads any colour that the host's styles can name. @param {string} colour */
  function isLight(colour) {
    const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
    return red * 0.3 + green * 0.59 + blue * 0.11 > 128;
  }

  /** @param {Look} look */
  function takeLook(look) {
    for (const name of /** @type {const} */ (["text", "background", "backdrop", "accent"])) root.style.setProperty(`--host-${name}`, look[name]);
    root.toggleAttribute("data-hosted", true);
    root.toggleAttribute("data-host-accent", Boolean(look.accent));
    root.dataset.theme = isLight(look.text) ? "dark" : "light";
  }

  /** Replacing the address adds nothing to the host's history. @param {string} link */
  function show(link) {
    const before = location.hash;
    location.replace(`#/${link}`);
    if (location.hash === before) dispatchEvent(new Event("hashchange"));
  }

  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.knobel !== 1) return;
    if (data.type === "look") takeLook(data.look);
    if (data.type === "show") show(data.link);
  });

  return {
    /** @param {string} type @param {string} link */
    tell: (type, link) => post({ type, link }),
    post,
    takeLook,
    /** @param {HTMLIFrameElement} frame @param {string} link */
    showIn: (frame, link) => frame.contentWindow?.postMessage({ knobel: 1, type: "show", link }, "*"),
    /** Browsers report no sizes in a frame that is out of sight, so the first ones are sent unasked. */
    reportHeights() {
      fit();
      document.fonts.ready.then(fit);
      new ResizeObserver(fit).observe(document.body);
      post({ type: "ready" });
    },
    /** False in a sandbox that allows no new tabs. @param {string} address */
    open(address) {
      const tab = window.open(address);
      if (tab) tab.opener = null;
      return Boolean(tab);
    },
  };
})();
