// Downloads the parts of the site that are not in the first visit, and stores
// them for the service worker. The page fills the caches itself, so it does not
// matter whether the service worker controls it yet.

/** @typedef {{name: string, integrity: string, size: number, br: number, gzip: number}} ListedFile */
/** @typedef {{dir: string, files: ListedFile[]}} Listing */
/** @typedef {(received: number, total: number) => void} OnProgress */

const STALLED_MS = 20_000;
const PROGRESS_MS = 100;
const scope = new URL("./", import.meta.url).href;

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  js: "text/javascript",
  mjs: "text/javascript",
  json: "application/json",
  wasm: "application/wasm",
  zip: "application/zip",
};

/** Resolves in a new task, so that what follows never runs inside a call from Go. */
export function nextTask() {
  // Unlike a timer, a message is not delayed in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** One directory of files that are of use only together. */
export class Part {
  #files;
  #cacheName;
  /** @type {Set<OnProgress>} */
  #watchers = new Set();
  /** @type {Promise<boolean> | undefined} */
  #attempt;
  /** @type {RequestCache} */
  #cacheMode = "default";
  #downloaded = false;

  /** @param {Listing | undefined} listing It is missing in a build made without npm. */
  constructor(listing) {
    this.included = listing !== undefined;
    this.url = scope + (listing?.dir ?? "");
    this.#files = listing?.files ?? [];
    this.#cacheName = `jumpgame-part ${this.url}`; // sw.js looks for this name
    /** The bytes that travel, if the server uses the compressed copies. */
    this.size = sum(this.#files.map(expectedSize));
  }

  /** The kind of fault to report if the part is not to be had. */
  get fault() {
    return this.included ? "download" : "absent";
  }

  /**
   * Resolves when the files can be loaded from `url`, stored or not.
   * @param {OnProgress} [onProgress]
   */
  async fetch(onProgress) {
    if (!this.#downloaded) await this.store(onProgress);
  }

  /**
   * Downloads the files unless they are stored, and resolves to whether they
   * now are. Calls that overlap share one download.
   * @param {OnProgress} [onProgress]
   */
  async store(onProgress = () => {}) {
    if (!this.included) throw new Error("this build was made without npm");
    this.#watchers.add(onProgress);
    this.#attempt ??= this.#complete().finally(() => {
      this.#attempt = undefined;
      this.#watchers.clear();
    });
    return this.#attempt;
  }

  /**
   * Returns a script of a part that has been fetched.
   * @param {string} name
   */
  async script(name) {
    const response = (await this.#stored(name)) ?? (await fetch(this.url + name));
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Blob([await response.blob()], { type: "text/javascript" });
  }

  /** @param {string} name */
  async #stored(name) {
    try {
      return await caches.match(this.url + name, { cacheName: this.#cacheName });
    } catch {
      return undefined; // plain HTTP has no caches, and a user may block them
    }
  }

  async #complete() {
    const found = await Promise.all(this.#files.map(({ name }) => this.#stored(name)));
    if (found.every(Boolean)) return true;
    const contents = await this.#download();
    const stored = await this.#keep(contents);
    // A stored part is looked up each time, since a browser may evict it.
    this.#downloaded = !stored;
    return stored;
  }

  /** Resolves to the content of each file, once all have arrived intact. */
  async #download() {
    const abort = new AbortController();
    const headers = { "Jumpgame-Download": "part" }; // sw.js lets these requests pass
    const shares = this.#files.map(() => 0);
    const sizes = this.#files.map(expectedSize);
    let lastHeard = performance.now();
    const report = () => {
      const received = Math.round(sum(sizes.map((size, i) => size * (shares[i] ?? 0))));
      for (const watcher of this.#watchers) watcher(received, sum(sizes));
    };
    const ticker = setInterval(() => {
      if (performance.now() - lastHeard > STALLED_MS) abort.abort(new Error("the download stalled"));
      else report();
    }, PROGRESS_MS);

    try {
      const contents = await Promise.all(
        this.#files.map(async (file, i) => {
          const response = await fetch(this.url + file.name, { signal: abort.signal, cache: this.#cacheMode, headers });
          sizes[i] = travellingSize(file, response);
          return receive(file, response, (share) => {
            shares[i] = share;
            lastHeard = performance.now();
          });
        }),
      );
      report();
      return contents;
    } catch (error) {
      abort.abort();
      if (error instanceof BadAnswer) this.#cacheMode = "reload"; // the HTTP cache may have kept it
      throw error;
    } finally {
      clearInterval(ticker);
    }
  }

  /**
   * Stores all the files or none, and resolves to whether it could.
   * @param {File[]} contents
   */
  async #keep(contents) {
    try {
      const cache = await caches.open(this.#cacheName);
      for (const file of contents) await cache.put(this.url + file.name, new Response(file));
      return true;
    } catch {
      await globalThis.caches?.delete(this.#cacheName).catch(() => {});
      return false;
    }
  }
}

/**
 * Stores every part, and rejects if one cannot be fetched or kept.
 * @param {Part[]} parts
 * @param {OnProgress} onProgress
 */
export async function storeAll(parts, onProgress) {
  await nextTask();
  if (!globalThis.caches || !navigator.serviceWorker) throw new Error("this page cannot work offline");
  const progress = parts.map((part) => ({ part, received: 0, total: part.size }));
  const report = () => onProgress(sum(progress.map((p) => p.received)), sum(progress.map((p) => p.total)));
  // All attempts are awaited, so that no progress is reported after a failure.
  const results = await Promise.allSettled(
    progress.map(async (p) => {
      const stored = await p.part.store((received, total) => {
        Object.assign(p, { received, total });
        report();
      });
      if (!stored) throw new Error("the browser would not store the files");
      p.received = p.total;
      report();
    }),
  );
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

/** The server answered, but not with the file that the build listed. */
class BadAnswer extends Error {}

/**
 * Reads a response, and checks it against the listing.
 * @param {ListedFile} file
 * @param {Response} response
 * @param {(share: number) => void} onChunk It is told how much has arrived, from 0 to 1.
 */
async function receive(file, response, onChunk) {
  if (!response.ok || !response.body) throw new BadAnswer(`the server answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    received += chunk.value.length;
    onChunk(Math.min(1, received / file.size));
  }
  const content = new File(chunks, file.name, { type: CONTENT_TYPES[file.name.replace(/.*\./, "")] ?? "" });
  // Plain HTTP has no digests, but nothing is stored there either.
  const intact = received === file.size && (!isSecureContext || (await integrity(content)) === file.integrity);
  if (!intact) throw new BadAnswer(`${file.name} is not the file of this build`);
  return content;
}

/** @param {Blob} content */
async function integrity(content) {
  const digest = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/**
 * Browsers ask for brotli only in a secure context.
 * @param {ListedFile} file
 */
function expectedSize(file) {
  return isSecureContext ? file.br : file.gzip;
}

/**
 * Returns the length of a response on the network, which its body does not show.
 * @param {ListedFile} file
 * @param {Response} response
 */
function travellingSize(file, { headers }) {
  const coding = headers.get("Content-Encoding");
  if (!coding) return file.size;
  return Number(headers.get("Content-Length")) || (coding === "gzip" ? file.gzip : file.br);
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((a, b) => a + b, 0);
}
