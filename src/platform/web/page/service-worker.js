// Keeps one whole release for offline play. web.sh fills in the next two lines.
const RELEASE = "@RELEASE@";
const LIST = "@FILES@";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Copies under other paths of the same host share the caches.
const PREFIX = `pipsweeper ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

/** The start of each file's SHA-256, by its name. */
const DIGESTS = new Map(LIST.split(" ").map((file) => /** @type {[string, string]} */ (file.split("="))));

/** @type {(name: string, response?: Response) => Promise<boolean>} */
async function isSound(name, response) {
  if (!response?.ok) return false;
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return new DataView(digest).getUint32(0) === parseInt(DIGESTS.get(name) ?? "", 16);
}

/** Past the HTTP cache, which may hold a file of the last release, or a broken one.
 * @param {string} name */
const download = (name) => fetch(name, { cache: "reload" });

/** While a release is half uploaded this fails, and the browser tries again at the next visit. */
async function install() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ name) => {
    const response = await download(name);
    if (!(await isSound(name, response))) throw new Error(`${name} is not that of ${RELEASE}`);
    await cache.put(name, response);
  };
  await Promise.all([...DIGESTS.keys()].map(keep));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The kept file. One that has been lost or damaged is fetched and kept again.
 * @param {string} name */
async function soundCopy(name) {
  const kept = await caches.match(name, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  if (kept && (await isSound(name, kept).catch(() => false))) return kept;
  const fetched = await download(name);
  if (await isSound(name, fetched)) {
    const keep = caches.open(CACHE).then((cache) => cache.put(name, fetched.clone()));
    // With the storage full, the game plays all the same.
    await keep.catch(() => {});
  }
  return fetched;
}

/** @type {(request: Request) => Promise<Response>} */
async function answer(request) {
  const name = request.url.split(/[?#]/)[0].replace(worker.registration.scope, "") || "index.html";
  if (!DIGESTS.has(name)) return fetch(request);
  const response = await soundCopy(name);
  // Some hosts redirect index.html to its folder, and a browser refuses such an answer from here.
  return response.redirected ? new Response(response.body, response) : response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
