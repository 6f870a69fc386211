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

    /** An app on an iPad's home screen cannot download, but it has the share sheet. @param {string} name @param {string} type @param {BlobPart} contents */
    save(name, type, contents) {
      const file = new File([contents], name, { type });
      if ("standalone" in navigator && navigator.standalone && navigator.canShare?.({ files: [file] })) {
        // It is refused when the user closes the sheet.
        navigator.share({ files: [file] }).catch(() => {});
        return;
      }
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
})();
