// Serves one whole release from the cache. `cargo xtask dist` puts RELEASE in front of this file.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Other apps, and other copies of this one, may share the origin.
const OWN_CACHES = `knobel ${SCOPE} `;
const CACHE = OWN_CACHES + RELEASE.version;
/** For one file, with thirty tablets on one access point. */
const PATIENCE_MS = 240_000;

class Altered extends Error {}

/** A school's login page also answers 200, so only the right bytes count. @param {string} name */
async function download(name) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const response = await fetch(`${SCOPE}${name}?${RELEASE.version}`, { cache: "no-store", signal: patience.signal });
  if (!response.ok) throw new Error(`${name} is missing`);
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const { hash, type } = RELEASE.files[name];
  if (btoa(String.fromCharCode(...digest)) !== hash) throw new Altered(`${name} is not the file of this release`);
  // A new response: one that was redirected cannot answer a navigation.
  const headers = new Headers({ "content-type": type });
  const policy = response.headers.get("content-security-policy");
  if (policy) headers.set("content-security-policy", policy);
  return new Response(bytes, { headers });
}

/** Fetches what the cache lacks, and stores nothing unless all of it arrives. */
async function complete() {
  const names = Object.keys(RELEASE.files);
  const held = await Promise.all(names.map((name) => caches.match(SCOPE + name, { cacheName: CACHE })));
  const missing = names.filter((_, index) => !held[index]);
  const responses = await Promise.all(missing.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(missing.map((name, index) => cache.put(SCOPE + name, responses[index])));
}

/** Tells every open page why the release is not whole, and fails. @param {unknown} error */
async function confess(error) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  for (const page of pages) if (page.url.startsWith(SCOPE)) page.postMessage(error instanceof Altered ? "altered" : "unreachable");
  throw error;
}

worker.addEventListener("install", (event) => event.waitUntil(complete().catch(confess)));

worker.addEventListener("activate", (event) => {
  const isOutdated = (/** @type {string} */ name) => name.startsWith(OWN_CACHES) && name !== CACHE;
  const tidied = caches.keys().then((names) => Promise.all(names.filter(isOutdated).map((name) => caches.delete(name))));
  event.waitUntil(tidied.then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.slice(SCOPE.length) || "index.html";
  if (event.request.method !== "GET" || !address.startsWith(SCOPE) || !Object.keys(RELEASE.files).includes(name)) return;
  event.respondWith(caches.match(SCOPE + name, { cacheName: CACHE }).then((held) => held ?? fetch(event.request)));
});

// This comes last, so that only a whole script can answer "hello".
worker.addEventListener("message", (event) => {
  if (event.data === "hello") event.source?.postMessage({ version: RELEASE.version });
  if (event.data === "take-over") worker.skipWaiting();
  // A page that was loading while this worker took over, or was reloaded past it, is not yet served by it.
  if (event.data === "check") event.waitUntil(Promise.all([complete(), worker.clients.claim()]).then(() => event.source?.postMessage("ready"), confess));
});
