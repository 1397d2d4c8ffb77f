// The service worker: it keeps a copy of the page, for when the network is away or slow.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = "tiltyard";
const FILES = ["index.html", "manifest.json", "icon.png"];
const NETWORK_TIMEOUT_MS = 3000;

/** @param {string} file */
async function refresh(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) {
    throw new Error(`${file}: ${response.status}`);
  }
  // A copy, since a browser will not open a page from a response that was redirected.
  const copy = new Response(await response.blob());
  await (await caches.open(CACHE)).put(file, copy.clone());
  return copy;
}

/**
 * The network comes first, so that a link from a newer release opens in that release.
 * @param {string} file
 * @param {Promise<Response>} fresh
 */
async function respond(file, fresh) {
  const kept = await caches.match(file, { cacheName: CACHE });
  if (!kept) {
    return fresh;
  }
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  return Promise.race([fresh.catch(() => kept), late.then(() => kept)]);
}

worker.addEventListener("install", (event) => event.waitUntil(Promise.all(FILES.map(refresh))));

worker.addEventListener("fetch", (event) => {
  const file =
    event.request.url.split(/[?#]/)[0].replace(worker.registration.scope, "") || FILES[0];
  if (FILES.includes(file)) {
    const fresh = refresh(file);
    event.waitUntil(fresh.catch(() => {}));
    event.respondWith(respond(file, fresh));
  }
});
