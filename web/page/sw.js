// The service worker: it holds one complete build and answers only from that.
// app/site puts a line above this one that defines
//   BUILD = {version, workerPolicy, files: [{url, integrity}]}

const scope = self.registration.scope;
// A URL holds no space, so one scope's prefix never matches another's caches.
const prefix = `jumpgame ${scope} `;
const cacheName = prefix + BUILD.version;

// precache stores every file or none. The hashes reject a file of another
// build, and "no-cache" revalidates what the page has just downloaded.
async function precache() {
  const cache = await caches.open(cacheName);
  await cache.addAll(BUILD.files.map(({ url, integrity }) => new Request(url, { integrity, cache: "no-cache" })));
}

async function dropOldCaches() {
  // A newer build may be filling its cache; it cleans up in its turn.
  if (self.registration.installing || self.registration.waiting) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function respond(event) {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname === scope + "index.html" ? scope : origin + pathname;
  const cached = await caches.match(url, { cacheName, ignoreSearch: true, ignoreVary: true }).catch(() => {});
  if (cached && url === scope + "check-worker.js") {
    // A static host sends no policy, and a worker cannot declare its own.
    return new Response(cached.body, { headers: { "Content-Type": "text/javascript", "Content-Security-Policy": BUILD.workerPolicy } });
  }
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
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event));
});
