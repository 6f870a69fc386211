// Shows the three puzzles before the wasm is there, so that on a slow connection one can choose while it loads.
/* exported knobelShowEarlyHome */
var knobelShowEarlyHome = (() => {
  "use strict";

  const LANGUAGES = ["en", "de"];
  /** A hidden tab paints nothing, and a font may never come. */
  const PATIENCE_MS = 400;

  function preferences() {
    try {
      return new URLSearchParams(localStorage.getItem("knobel.1.preferences") ?? "");
    } catch {
      return new URLSearchParams();
    }
  }

  /** @param {HTMLElement} app @param {HTMLTemplateElement} template */
  function show(app, template) {
    const [root, chosen, splash] = [document.documentElement, preferences(), [...app.children]];
    const wished = [chosen.get("lang") ?? "", navigator.language, ...navigator.languages].map((tag) => tag.slice(0, 2).toLowerCase());
    root.lang = wished.find((code) => LANGUAGES.includes(code)) ?? "en";
    root.dataset.theme = chosen.get("theme") ?? root.dataset.theme ?? "light";
    app.replaceChildren(template.content.cloneNode(true));
    for (const part of app.querySelectorAll(`[data-${root.lang}]`)) part.textContent = part.getAttribute(`data-${root.lang}`);
    const home = app.firstElementChild;
    addEventListener("hashchange", () => home?.replaceWith(...splash));
  }

  /** Resolves once it is painted. Until then the wasm would only hold up the fonts. */
  return async () => {
    const [app, template] = [document.getElementById("app"), document.querySelector("template")];
    if (!app || !template || location.hash.length > "#/".length) return;
    const outOfPatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.race([Promise.allSettled([...document.fonts].map((font) => font.load())), outOfPatience]);
    show(app, template);
    await Promise.race([new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))), outOfPatience]);
  };
})();
