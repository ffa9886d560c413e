// Downloads the parts of the site, and stores them for the service worker.
// The page fills the caches itself, so it does not matter whether the service worker controls it yet.

/** What the build says of a part. app/site/parts.go describes each field. */
export interface Listing {
  dir: string;
  files: ListedFile[];
  languages?: string[];
  module?: boolean;
  keepWorker?: boolean;
}

type ListedFile = { name: string; integrity: string; size: number; br: number; gzip: number };
type OnProgress = (received: number, total: number) => void;

const stalledMillis = 20_000;
const progressMillis = 100;

const contentTypes: Record<string, string> = {
  js: "text/javascript",
  json: "application/json",
  mjs: "text/javascript",
  wasm: "application/wasm",
  zip: "application/zip",
};

/** One directory of files that are of use only together. */
export class Part {
  readonly url: string;
  /** The bytes that travel, if the server uses the compressed copies. */
  readonly size: number;
  readonly #cacheName: string;
  readonly #watchers = new Set<OnProgress>();
  #attempt: Promise<boolean> | undefined;
  #cacheMode: RequestCache = "default";
  /** The downloaded files, if the browser would not store them. */
  #unstored: File[] | undefined;

  constructor(readonly listing: Listing) {
    this.url = new URL(listing.dir, document.baseURI).href;
    this.size = sum(listing.files.map(expectedSize));
    this.#cacheName = `jumpgame-part ${this.url}`; // sw.js looks for this name
  }

  /** Resolves when the files can be loaded from `url`, stored or not. */
  async fetch(onProgress?: OnProgress): Promise<void> {
    if (!this.#unstored) await this.store(onProgress);
  }

  /** Resolves to the content of each file, which it downloads if need be. */
  async read(onProgress: OnProgress): Promise<File[]> {
    await this.fetch(onProgress);
    return this.#unstored ?? Promise.all(this.listing.files.map(({ name }) => this.#readStored(name)));
  }

  /** Downloads the files unless they are stored, and resolves to whether they now are. Calls share one download. */
  store(onProgress?: OnProgress): Promise<boolean> {
    if (onProgress) this.#watchers.add(onProgress);
    this.#attempt ??= this.#complete().finally(() => {
      this.#attempt = undefined;
      this.#watchers.clear();
    });
    return this.#attempt;
  }

  async #complete(): Promise<boolean> {
    if (await this.#isStored()) return true;
    const contents = await this.#download();
    const stored = await this.#keep(contents);
    // A stored part is looked up each time, since a browser may evict it.
    this.#unstored = stored ? undefined : contents;
    return stored;
  }

  #lookUp(name: string): Promise<Response | undefined> {
    return caches.match(this.url + name, { cacheName: this.#cacheName, ignoreVary: true });
  }

  async #readStored(name: string): Promise<File> {
    const response = await this.#lookUp(name);
    if (!response) throw new Error(`${name} is no longer stored`);
    return typedFile([await response.blob()], name);
  }

  async #isStored(): Promise<boolean> {
    try {
      const found = await Promise.all(this.listing.files.map(({ name }) => this.#lookUp(name)));
      return found.every(Boolean);
    } catch {
      return false; // Plain HTTP has no caches, and a user may block them.
    }
  }

  /** Resolves to the content of each file, once all have arrived intact. */
  async #download(): Promise<File[]> {
    const abort = new AbortController();
    const headers = { "Jumpgame-Download": "part" }; // sw.js lets these requests pass
    const transfers = this.listing.files.map((file) => ({ file, size: expectedSize(file), share: 0 }));
    let lastHeard = performance.now();
    const report = () => {
      const received = Math.round(sum(transfers.map(({ size, share }) => size * share)));
      for (const watcher of this.#watchers) watcher(received, sum(transfers.map(({ size }) => size)));
    };
    const ticker = setInterval(() => {
      if (performance.now() - lastHeard > stalledMillis) abort.abort(new Error("the download stalled"));
      else report();
    }, progressMillis);

    try {
      const contents = await Promise.all(
        transfers.map(async (transfer) => {
          const { file } = transfer;
          const response = await fetch(this.url + file.name, { signal: abort.signal, cache: this.#cacheMode, headers });
          transfer.size = travellingSize(file, response);
          return receive(file, response, (share) => {
            transfer.share = share;
            lastHeard = performance.now();
          });
        }),
      );
      report();
      return contents;
    } catch (error) {
      abort.abort();
      if (error instanceof BadAnswer) this.#cacheMode = "reload"; // The HTTP cache may have kept it.
      throw error;
    } finally {
      clearInterval(ticker);
    }
  }

  /** Stores all the files or none, and resolves to whether it could. */
  async #keep(contents: File[]): Promise<boolean> {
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

/** Stores every part, and rejects if one cannot be fetched or kept. The progress counts up to their total size. */
export async function storeAll(parts: Part[], onProgress: (received: number) => void): Promise<void> {
  if (!globalThis.caches || !navigator.serviceWorker) throw new Error("this page cannot work offline");
  let done = 0;
  for (const part of parts) {
    const stored = await part.store((received, total) => onProgress(done + (part.size * received) / total));
    if (!stored) throw new Error("the browser would not store the files");
    done += part.size;
  }
}

/** The server answered, but not with the file that the build listed. */
class BadAnswer extends Error {}

/** Reads a response, and checks it against the listing. `onChunk` is told how much has arrived, from 0 to 1. */
async function receive(file: ListedFile, response: Response, onChunk: (share: number) => void): Promise<File> {
  if (!response.ok || !response.body) throw new BadAnswer(`the server answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    received += chunk.value.length;
    onChunk(Math.min(1, received / file.size));
  }
  const content = typedFile(chunks, file.name);
  // Plain HTTP has no digests, but nothing is stored there either.
  const intact = received === file.size && (!isSecureContext || (await integrity(content)) === file.integrity);
  if (!intact) throw new BadAnswer(`${file.name} is not the file of this build`);
  return content;
}

/** Returns a file whose type follows from its name, since a server may send any type. */
function typedFile(chunks: BlobPart[], name: string): File {
  return new File(chunks, name, { type: contentTypes[name.replace(/.*\./, "")] ?? "" });
}

async function integrity(content: Blob): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** Browsers ask for brotli only in a secure context. */
function expectedSize(file: ListedFile): number {
  return isSecureContext ? file.br : file.gzip;
}

/** Returns the length of a response on the network, which its body does not show. */
function travellingSize(file: ListedFile, { headers }: Response): number {
  const coding = headers.get("Content-Encoding");
  if (!coding) return file.size;
  return Number(headers.get("Content-Length")) || (coding === "gzip" ? file.gzip : file.br);
}

export function sum(numbers: number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}
