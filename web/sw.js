// Keeps one whole build for offline use. The build replaces the line below with its own manifest.
/** @type {{id: string, files: Record<string, string>}} each path, and the start of its SHA-256 */
const BUILD = { id: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other apps, and other copies of this one, may share the origin.
const PREFIX = `waffle ${scope} `;
const CACHE = PREFIX + BUILD.id;
const PAGE = /(^|\/)index\.html$/;

/** @param {string} path of a language or a part of the engine, kept only once it is needed */
const isOnDemand = (path) => path.startsWith("extra-");

/** @type {Set<string>} what begins the names of such files that a page wants kept */
const wanted = new Set();
const isWanted = (/** @type {string} */ path) =>
  !isOnDemand(path) || [...wanted].some((start) => path.includes(`/${start}`));

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {string} path */
const kept = (path, cacheName = CACHE) =>
  caches.match(scope + path, { cacheName, ignoreVary: true });

/**
 * @param {string} path
 * @param {Response | undefined} response
 */
async function isIntact(path, response) {
  if (!response?.ok) return false;
  // Some hosts add to a page's HTML, so the page is known by its build and its last tag.
  if (PAGE.test(path))
    return new RegExp(`"${BUILD.id}"[^]*</html>`).test(await response.clone().text());
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))).startsWith(String(BUILD.files[path]));
}

/**
 * A file from the cheapest place that has it whole: an older build, the HTTP cache, the host.
 * @param {string} path
 */
async function obtain(path) {
  const url = scope + path;
  // A host may serve the page by its name alone, or as the folder alone.
  const urls = PAGE.test(path) ? [url, url.replace(PAGE, "/")] : [url];
  const sources = [
    ...(await ourCaches()).map((cacheName) => () => kept(path, cacheName)),
    ...urls.map((from) => () => fetch(from, { cache: "force-cache" })),
    ...urls.map((from) => () => fetch(from, { cache: "reload" })),
  ];
  for (const source of sources) {
    const response = await source();
    if (response && (await isIntact(path, response))) {
      // A browser refuses a redirected response for a page.
      return response.redirected ? new Response(response.body, response) : response;
    }
  }
  throw new Error(`${path} did not arrive whole`);
}

/** The files that are missing or damaged. */
async function lacking() {
  const paths = Object.keys(BUILD.files).filter(isWanted);
  const intact = await Promise.all(paths.map(async (path) => isIntact(path, await kept(path))));
  return paths.filter((_, n) => !intact[n]);
}

/** @type {(path: string, response: Response) => Promise<void>} */
async function keepIfIntact(path, response) {
  if (await isIntact(path, response)) await (await caches.open(CACHE)).put(scope + path, response);
}

/** Keep the parts that an older build had, or that were fetched before this worker was running. */
async function keepUsedParts() {
  const older = await Promise.all((await ourCaches()).map((name) => caches.open(name)));
  const held = (await Promise.all(older.map((cache) => cache.keys()))).flat();
  const keep = async (/** @type {string} */ path) => {
    if (await kept(path)) return;
    const wasUsed = held.some(({ url }) => url.endsWith(path.slice(path.indexOf("/"))));
    const copy = wasUsed
      ? obtain(path)
      : fetch(scope + path, { cache: "only-if-cached", mode: "same-origin" });
    await keepIfIntact(path, await copy);
  };
  await Promise.allSettled(Object.keys(BUILD.files).filter(isOnDemand).map(keep));
}

/**
 * If this fails, the files that did arrive serve the next attempt.
 * @param {() => void} [onLacking]
 */
async function fill(onLacking) {
  await keepUsedParts();
  const waiting = await lacking();
  if (!waiting.length) return;
  onLacking?.();
  const cache = await caches.open(CACHE);
  const drain = async () => {
    for (let path = waiting.pop(); path !== undefined; path = waiting.pop()) {
      await cache.put(scope + path, await obtain(path));
    }
  };
  await Promise.all([drain(), drain(), drain(), drain()]);
  if ((await lacking()).length) throw new Error("The cache was emptied as it filled");
}

/** @param {MessagePort | undefined} page */
function check(page) {
  const report = (/** @type {import("./platform/types").FromKeeper["copy"]} */ copy) =>
    page?.postMessage({ id: BUILD.id, copy });
  return fill(() => report("filling")).then(
    () => report("whole"),
    () => report("lacking"),
  );
}

async function activate() {
  const names = await ourCaches();
  // Another tab may still be running an older build, and may yet ask for its files.
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const shared = tabs.filter((tab) => tab.url.startsWith(scope)).length > 1;
  const older = names.slice(0, names.indexOf(CACHE));
  await Promise.all((shared ? older.slice(0, -2) : older).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Every address but a page's own carries a hash of its content, so builds cannot mix.
 * @param {FetchEvent} event
 * @param {string} path
 */
async function respond(event, path) {
  const { request } = event;
  for (const cacheName of path in BUILD.files ? [CACHE] : await ourCaches()) {
    const copy = await kept(path, cacheName);
    // A retry asks afresh because a file was damaged, and it may have been this copy.
    const isDoubted = request.cache === "reload" && path in BUILD.files;
    if (copy && isDoubted && !(await isIntact(path, copy))) {
      await (await caches.open(CACHE)).delete(scope + path);
    } else if (copy) return copy;
  }
  const response = await fetch(request);
  if (isOnDemand(path)) event.waitUntil(keepIfIntact(path, response.clone()));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  for (const start of event.data.wanted ?? []) wanted.add(start);
  if (event.data === "check") event.waitUntil(check(event.ports[0]));
  if (event.data === "take over") event.waitUntil(fill().then(() => worker.skipWaiting()));
});
worker.addEventListener("fetch", (event) => {
  const { origin, pathname, searchParams } = new URL(event.request.url);
  if (event.request.method !== "GET" || !(origin + pathname).startsWith(scope)) return;
  if (searchParams.has("from-host")) return; // the page is asking whether the site is still there
  const path = (origin + pathname).slice(scope.length);
  const index = `${path.replace(/\/?$/, path && "/")}index.html`;
  event.respondWith(respond(event, index in BUILD.files ? index : path));
});
