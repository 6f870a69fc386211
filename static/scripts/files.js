// Files for the user to keep. src/browser/files.rs is the other side.
/* exported knobelFiles */
var knobelFiles = (() => {
  "use strict";

  /** As it was before the app drew into it. */
  let body = "";
  addEventListener("DOMContentLoaded", () => (body = document.body.outerHTML));

  return {
    /** The single file. Offline it comes from the service worker, which a download link would pass by. */
    async app() {
      if (document.getElementById("wasm")) return `<!doctype html>\n<html lang="en">${document.head.outerHTML}${body}</html>`;
      const page = await (await fetch("knobel.html")).text();
      if (!page.includes('id="wasm"')) throw new Error("Something else has come in place of knobel.html");
      return page;
    },

    /**
     * An app on an iPad's home screen cannot download, but it has the share sheet. That opens only right after a tap, and otherwise this gives false.
     * @param {string} name @param {string} type @param {BlobPart} contents
     */
    async save(name, type, contents) {
      const file = new File([contents], name, { type });
      if ("standalone" in navigator && navigator.standalone && navigator.canShare?.({ files: [file] })) {
        // Closing the sheet is the user's choice.
        return navigator.share({ files: [file] }).then(() => true, (error) => error.name === "AbortError");
      }
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      return true;
    },
  };
})();
