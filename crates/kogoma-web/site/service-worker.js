// Serves one version of the site from the browser's caches, and only files that match their checksums.
// The script that the browser registers declares RELEASE and imports this one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// The page knows these names and the messages below, and so do the pages of earlier versions.
const APP_CACHES = `kogoma ${scope} app `;
const APP_CACHE = APP_CACHES + RELEASE.version;
/** Table parts and nets outlast a version, since few of them change. */
const DATA_CACHE = `kogoma ${scope} data`;
const KEEP_ALL = "keep-all";
const [DAMAGED, SIGN_IN] = [422, 511];
/** A download that brings nothing for this long, in milliseconds, is given up. */
const SILENCE = 15_000;

/**
 * @param {Response} response
 * @param {string} checksum
 * @returns {Promise<boolean>}
 */
async function matches(response, checksum) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("") === checksum;
}

/**
 * One request that hung would hold up the installing of this version, and of every later one.
 * @param {string} path
 * @param {RequestCache} cache
 */
async function fetchWhole(path, cache) {
  const attempt = new AbortController();
  let timer = setTimeout(() => attempt.abort(), SILENCE);
  const watcher = new TransformStream({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = setTimeout(() => attempt.abort(), SILENCE);
      stream.enqueue(chunk);
    },
  });
  const response = await fetch(path, { cache, signal: attempt.signal });
  if (!response.ok) return response;
  const content = await new Response(response.body?.pipeThrough(watcher)).blob();
  return new Response(content, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/**
 * A sound copy of a file, which is fetched and kept unless there is one already.
 * @param {string} path
 * @param {boolean} [mustKeep] Whether a full cache is a failure.
 */
async function obtain(path, mustKeep = false) {
  const cache = await caches.open(path in RELEASE.app ? APP_CACHE : DATA_CACHE);
  const checksum = RELEASE.app[path] ?? RELEASE.data[path];
  const kept = await cache.match(path);
  if (kept && (await matches(kept, checksum).catch(() => false))) return kept;
  if (kept) await cache.delete(path);
  let status = DAMAGED;
  // The browser's own cache may hold a damaged copy, or another version's.
  for (const mode of /** @type {const} */ (["default", "reload", "reload"])) {
    const copy = await fetchWhole(path, mode);
    if (!copy.ok) return copy;
    if (await matches(copy, checksum)) {
      await cache.put(path, copy.clone()).catch((error) => mustKeep && Promise.reject(error));
      return copy;
    }
    status = copy.headers.get("Content-Type")?.startsWith("text/html") ? SIGN_IN : DAMAGED;
  }
  return new Response(null, { status });
}

/** A version is installed whole or not at all; the next try goes on from the files that came. */
async function install() {
  const keepsAll = await (await caches.open(DATA_CACHE)).match(KEEP_ALL);
  const paths = Object.keys({ ...RELEASE.app, ...(keepsAll && RELEASE.data) });
  const takeTurns = async () => {
    for (let path = paths.pop(); path; path = paths.pop())
      if (!(await obtain(path, true)).ok) throw new Error(`${path} is missing or damaged`);
  };
  await Promise.all(Array.from({ length: 4 }, takeTurns));
}

async function removeOtherVersions() {
  for (const name of await caches.keys())
    if (name.startsWith(APP_CACHES) && name !== APP_CACHE) await caches.delete(name);
  const cache = await caches.open(DATA_CACHE);
  for (const { url } of await cache.keys()) {
    const path = url.slice(scope.length);
    if (path !== KEEP_ALL && !(path in RELEASE.data)) await cache.delete(url);
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) =>
  event.waitUntil(removeOtherVersions().then(() => worker.clients.claim())),
);

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  if (event.data === "claim") event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const [path] = url.slice(scope.length).split(/[?#]/);
  // The page comes with this script, since some hosts rewrite HTML and it would fail a checksum.
  if (path === "" || path === "index.html")
    event.respondWith(new Response(RELEASE.page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  // The page fetches and keeps the data itself, so that it can show progress and tell why a download failed.
  else if (Object.hasOwn(RELEASE.app, path)) event.respondWith(obtain(path).catch(() => Response.error()));
});
