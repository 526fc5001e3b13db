// Keeps the site working offline. The page always comes from the network when that answers, and
// names its parts by their content, so an old version cannot stick.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `stepboard ${scope} `;
const CACHE = PREFIX + SITE_VERSION;
/** The languages outlast a version of the site, since they are large and seldom change. */
const RUN_CACHE = `stepboard-run ${scope}`;
const HASHED = /^[a-z]+-[0-9a-f]{12}\.[a-z]+$/;

/** On a network that hangs, the kept copy is used after this many milliseconds. */
const PATIENCE = 4000;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE_FILES.map((name) => new Request(name, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // The version before stays, because a tab that still runs it may yet ask for its worker.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  const runners = await caches.open(RUN_CACHE);
  for (const request of await runners.keys()) {
    if (!RUN_FILES.includes(request.url.slice(scope.length))) await runners.delete(request);
  }
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function networkFirst(request, name) {
  const found = await caches.match(name, { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!found) return fresh;
  // Some hosts redirect index.html, and a browser refuses a redirected answer to a navigation.
  const kept = new Response(found.body, found);
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  const answer = await Promise.race([fresh.catch(() => kept), late]);
  return answer.status >= 500 ? kept : answer;
}

/** @param {Request} request */
async function cacheFirst(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** @param {FetchEvent} event */
async function keepOnceUsed(event) {
  const cache = await caches.open(RUN_CACHE);
  const kept = await cache.match(event.request, { ignoreVary: true });
  if (kept) return kept;
  const fresh = await fetch(event.request);
  // With no room to keep it, it is only downloaded again.
  if (fresh.ok) event.waitUntil(cache.put(event.request, fresh.clone()).catch(() => {}));
  return fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (HASHED.test(name)) event.respondWith(cacheFirst(request));
  else if (RUN_FILES.includes(name)) event.respondWith(keepOnceUsed(event));
  else if (SITE_FILES.includes(name)) event.respondWith(networkFirst(request, name));
});

export {};
