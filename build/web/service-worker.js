// Keeps one whole release for offline play. web.sh fills in the next two lines.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Copies under other paths of the same host share the caches.
const PREFIX = `pipsweeper ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

async function install() {
  const cache = await caches.open(CACHE);
  // Past the HTTP cache, which may hold files of the last release.
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {(request: Request) => Promise<Response>} */
async function answer(request) {
  const cached = await caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  if (!cached) {
    const folder = request.url.split(/[?#]/)[0] === worker.registration.scope;
    return folder && request.mode === "navigate" ? answer(new Request("index.html")) : fetch(request);
  }
  // Some hosts redirect index.html to its folder, and a browser refuses such an answer from here.
  return cached.redirected ? new Response(cached.body, cached) : cached;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
