// How each language gets a worker that is ready for a `load`.

/** @import { OnProgress, Part } from "./code-parts.js" */

/**
 * @typedef {object} Runtime
 * @property {(onProgress: OnProgress) => Promise<object>} prepare Fetches and starts what a `load` needs,
 *   and resolves to the fields to add to that command. It rejects with a Fault.
 * @property {() => Worker | undefined} worker Returns the worker for a `load`, once prepared.
 * @property {(worker: Worker) => void} release Takes back a worker that is idle and sound.
 * @property {(worker: Worker) => void} discard Ends a worker.
 */

const PYTHON_START_MS = 120_000;
const TOOLS_PATIENCE_MS = 2500;

/** A failure that the host reports in a worker's stead. */
export class Fault extends Error {
  /**
   * @param {string} kind
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/**
 * Python has one worker, which is slow to start and so is kept between runs.
 * @implements {Runtime}
 */
export class PythonRuntime {
  #part;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<void> | undefined} */
  #starting;

  /** @param {Part} part */
  constructor(part) {
    this.#part = part;
  }

  /** @param {OnProgress} onProgress */
  async prepare(onProgress) {
    if (!this.#worker && !this.#starting) {
      await this.#part.fetch(onProgress).catch((error) => {
        throw new Fault(this.#part.fault, error.message);
      });
    }
    if (!this.#worker) {
      this.#starting ??= this.#start().finally(() => {
        this.#starting = undefined;
      });
      await this.#starting;
    }
    return {};
  }

  async #start() {
    const worker = new Worker(`${this.#part.url}worker.js`, { type: "module" });
    let timer = 0;
    try {
      await new Promise((resolve, reject) => {
        timer = setTimeout(() => reject(new Fault("dead", "Python did not start in time")), PYTHON_START_MS);
        worker.onmessage = ({ data }) => {
          if (data.type === "ready") resolve(undefined);
          else if (data.fault) reject(new Fault(data.fault.kind, data.fault.message));
        };
        worker.onerror = (event) => {
          event.preventDefault();
          // The event has no message if a script could not be fetched.
          reject(
            event.message ? new Fault("dead", event.message) : new Fault("download", "Python could not be loaded"),
          );
        };
      });
    } catch (error) {
      worker.terminate();
      throw error;
    } finally {
      clearTimeout(timer);
    }
    worker.addEventListener("error", () => this.discard(worker));
    this.#worker = worker;
  }

  worker() {
    return this.#worker;
  }

  release() {}

  /** @param {Worker} worker */
  discard(worker) {
    worker.terminate();
    if (worker === this.#worker) this.#worker = undefined;
  }
}

/**
 * JavaScript and TypeScript have a new worker for each `load`, since nothing
 * else gives fresh globals.
 * @implements {Runtime}
 */
export class JavaScriptRuntime {
  #part;
  #needsTools;
  /** @type {string | undefined} */
  #tools;

  /**
   * @param {Part} part
   * @param {"javascript" | "typescript"} language
   */
  constructor(part, language) {
    this.#part = part;
    this.#needsTools = language === "typescript";
  }

  /** @param {OnProgress} onProgress */
  async prepare(onProgress) {
    try {
      if (!this.#tools) {
        // Plain JavaScript can do without the tools, which go on downloading for the next load.
        const fetched = this.#fetchTools(onProgress);
        await (this.#needsTools ? fetched : Promise.race([fetched, delay(TOOLS_PATIENCE_MS)]));
      }
    } catch (error) {
      if (this.#needsTools) throw new Fault(this.#part.fault, error instanceof Error ? error.message : "");
    }
    return this.#tools ? { tools: this.#tools } : { unavailable: this.#part.fault };
  }

  /**
   * The worker gets the tools as a blob, so its policy need allow no address at all.
   * @param {OnProgress} onProgress
   */
  async #fetchTools(onProgress) {
    await this.#part.fetch(onProgress);
    const script = await this.#part.script("prepare.js");
    this.#tools ??= URL.createObjectURL(script);
  }

  worker() {
    return new Worker(new URL("check-worker.js", import.meta.url), { type: "module" });
  }

  /** @param {Worker} worker */
  release(worker) {
    worker.terminate();
  }

  /** @param {Worker} worker */
  discard(worker) {
    worker.terminate();
  }
}

/** @param {number} millis */
function delay(millis) {
  return new Promise((resolve) => setTimeout(resolve, millis));
}
