// Finds the texts of a language. src/browser/texts.rs is the other side.
/* exported knobelTexts */
var knobelTexts = (() => {
  "use strict";

  /** @type {Record<string, string> | undefined} */
  let held;

  /** By language. The site holds none. @returns {Record<string, string | undefined>} */
  const all = () => (held ??= window.knobelDelivery?.texts ?? JSON.parse(document.getElementById("texts")?.textContent ?? "{}"));

  return {
    all,
    /** @param {string} language */
    inline: (language) => all()[language],
    /** @param {string} language */
    async fetch(language) {
      const response = await fetch(document.getElementById("bindings")?.dataset.texts?.replace("*", language) ?? "");
      return response.ok ? response.text() : undefined;
    },
    giveUp: () => dispatchEvent(new Event("knobel-not-loaded")),
  };
})();
