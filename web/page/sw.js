// The service worker: it holds one complete build and answers only from that.
// app/site puts a line above this one that defines
//   BUILD = {version, workerPolicy, pythonPolicy, files: [{url, integrity}], parts: [dir]}

const scope = self.registration.scope;
// A URL holds no space, so one scope's prefix never matches another's caches.
const prefix = `jumpgame ${scope} `;
const cacheName = prefix + BUILD.version;
// The page fills a cache for each part that it fetches; see code-parts.js.
// A part's directory is named by its content, so the cache outlives a build.
const partCache = (dir) => `jumpgame-part ${scope}${dir}`;
const PART_DIR = /^code\/[a-z]+-[0-9a-f]+\//;

// precache stores every file or none. The hashes reject a file of another
// build, and "no-cache" revalidates what the page has just downloaded.
async function precache() {
  const cache = await caches.open(cacheName);
  await cache.addAll(BUILD.files.map(({ url, integrity }) => new Request(url, { integrity, cache: "no-cache" })));
}

// isOld reports whether a cache is of this scope, but not of this build.
function isOld(name) {
  if (name.startsWith(prefix)) return name !== cacheName;
  const dir = name.slice(partCache("").length);
  return name === partCache(dir) && PART_DIR.test(dir) && !BUILD.parts.includes(dir);
}

async function dropOldCaches() {
  // A newer build may be filling its cache; it cleans up in its turn.
  if (self.registration.installing || self.registration.waiting) return;
  const old = (await caches.keys()).filter(isOld);
  await Promise.all(old.map((name) => caches.delete(name)));
}

// withPolicy gives a worker's script its policy. A static host sends none, and
// a worker cannot declare its own.
function withPolicy(response, policy) {
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  headers.set("Content-Type", "text/javascript");
  headers.set("Content-Security-Policy", policy);
  return new Response(response.body, { headers });
}

async function respond(event) {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname === scope + "index.html" ? scope : origin + pathname;
  const path = url.slice(scope.length);
  const [part] = PART_DIR.exec(path) ?? [];
  const where = { cacheName: part ? partCache(part) : cacheName, ignoreSearch: true, ignoreVary: true };
  const cached = await caches.match(url, where).catch(() => {});
  if (path === "check-worker.js") return withPolicy(cached ?? (await fetch(request)), BUILD.workerPolicy);
  if (part && path === part + "worker.js") return withPolicy(cached ?? (await fetch(request)), BUILD.pythonPolicy);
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
