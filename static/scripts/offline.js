// Registers the service worker and tells the app how far offline it is. src/browser/offline.rs is the other side.
/* exported knobelOffline */
var knobelOffline = (() => {
  "use strict";

  /** @typedef {"working" | "ready" | "insecure" | "unavailable" | "single"} State */
  /** @type {State} */
  let state = "working";
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  /** @param {State} next */
  function report(next) {
    state = next;
    dispatchEvent(new Event("knobel-offline"));
  }

  /** The worker looks at every cached file before it says yes. */
  function check() {
    const channel = new MessageChannel();
    channel.port1.onmessage = (event) => report(event.data ? "ready" : "unavailable");
    if (registration?.active) registration.active.postMessage("check", [channel.port2]);
    else if (!registration?.installing && !registration?.waiting) report("unavailable");
  }

  async function register() {
    if (document.getElementById("wasm")) return report("single");
    if (!isSecureContext) return report("insecure");
    try {
      const workers = navigator.serviceWorker;
      // With the server gone, registering fails, but the worker from an earlier visit is still there.
      const found = await workers.register("sw.js").catch(() => workers.getRegistration());
      registration = found?.scope === new URL("./", location.href).href ? found : undefined;
      const watch = () => registration?.installing?.addEventListener("statechange", () => setTimeout(check));
      registration?.addEventListener("updatefound", watch);
      watch();
      check();
      // An installed app can stay open for weeks.
      const update = () => document.hidden || registration?.update().catch(() => {});
      document.addEventListener("visibilitychange", update);
      addEventListener("online", update);
      update();
    } catch {
      report("unavailable");
    }
  }

  return {
    register,
    state: () => state,
    hasUpdate: () => Boolean(registration?.waiting && registration.active),
    /** Only the tab that asked reloads. Any other has loaded all of its release and plays on. */
    update() {
      const next = registration?.waiting;
      next?.addEventListener("statechange", () => next.state === "activated" && location.reload());
      next?.postMessage("take-over");
    },
  };
})();
