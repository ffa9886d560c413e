// The service worker: it holds one complete build and answers only from that.
// app/site puts a line above this one that defines
//   BUILD = {version, files: [{url, integrity}], parts}
// where parts is the content of code-parts.json.

const scope = self.registration.scope;
// A URL holds no space, so one scope's prefix never matches another's caches.
const prefix = `jumpgame ${scope} `;
const cacheName = prefix + BUILD.version;
// Each part has a cache, which the page may fill too; see web/code/host/parts.ts.
// A part's directory is named by its content, so the cache outlives a build.
const partCache = (dir) => `jumpgame-part ${scope}${dir}`;
const PART_DIR = /^code\/([^/]+)-[0-9a-f]+\//;

// fill stores every file that a cache lacks, or none. The hashes reject a file of
// another build, and "no-cache" revalidates what the page has just downloaded.
async function fill(name, files) {
  const cache = await caches.open(name);
  const stored = await Promise.all(files.map(({ url }) => cache.match(url, { ignoreVary: true })));
  const missing = files.filter((_, i) => !stored[i]);
  await cache.addAll(missing.map(({ url, integrity }) => new Request(url, { integrity, cache: "no-cache" })));
}

// partIn returns the name of the part that a cache of this scope holds, and its directory.
function partIn(name) {
  const [dir, partName] = PART_DIR.exec(name.slice(partCache("").length)) ?? [];
  return name === partCache(dir) ? { dir, partName } : {};
}

// precache stores the app, the parts that go with it, and those that the user has in another version.
// An update that cannot fetch one of them does not take over, so whatever worked offline still does.
async function precache() {
  await fill(cacheName, BUILD.files);
  const downloaded = (await caches.keys()).map(partIn);
  for (const [name, part] of Object.entries(BUILD.parts)) {
    const hasOther = downloaded.some(({ partName, dir }) => partName === name && dir !== part.dir);
    if (!part.precache && !hasOther) continue;
    const files = part.files.map(({ name, integrity }) => ({ url: part.dir + name, integrity }));
    await fill(partCache(part.dir), files);
  }
}

// isOld reports whether a cache is of this scope, but not of this build.
function isOld(name) {
  if (name.startsWith(prefix)) return name !== cacheName;
  const { dir, partName } = partIn(name);
  return partName !== undefined && BUILD.parts[partName]?.dir !== dir;
}

async function dropOldCaches() {
  // A newer build may be filling its cache; it cleans up in its turn.
  if (self.registration.installing || self.registration.waiting) return;
  const old = (await caches.keys()).filter(isOld);
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function respond(event) {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname === scope + "index.html" ? scope : origin + pathname;
  const [dir] = PART_DIR.exec(url.slice(scope.length)) ?? [];
  const where = { cacheName: dir ? partCache(dir) : cacheName, ignoreSearch: true, ignoreVary: true };
  const cached = await caches.match(url, where).catch(() => {});
  if (cached) return cached;
  if (url === scope) {
    // Something else on this origin emptied the cache. If it cannot be
    // refilled, the server is away or has a build whose worker will take over.
    event.waitUntil(precache().catch(() => {}));
  } else if (request.mode === "navigate") {
    // The path may belong to another site below ours, so the network goes
    // first. A redirect keeps the fragment and the page's relative URLs right.
    return fetch(request).catch(() => Response.redirect(scope));
  }
  return fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(precache()));

self.addEventListener("activate", (event) => event.waitUntil(dropOldCaches().then(() => self.clients.claim())));

self.addEventListener("message", (event) => {
  if (event.data === "activate") self.skipWaiting();
});

self.addEventListener("fetch", (event) => {
  // The page could not abort a stalled download that went through here, and a retry would queue behind it.
  if (event.request.headers.has("Jumpgame-Download")) return;
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event));
});
