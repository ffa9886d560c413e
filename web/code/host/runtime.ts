// Starts, replaces and ends the workers of one language.

import { FaultError, failure } from "../shared/fault.ts";
import type { Command, Reply } from "./contract.ts";
import type { Part } from "./parts.ts";
import { startWorker } from "./sandbox.ts";

const startMillis = 120_000;

/** Gives each `load` a new worker, which was started ahead of time, unless the part asks to keep one. */
export class Runtime {
  readonly #part: Part;
  readonly #onReply: (reply: Reply) => void;
  /** The worker that has the loaded code. */
  #current: Worker | undefined;
  #isWorn = false;
  /** A worker that has started, and has run no code yet. */
  #spare: Worker | undefined;
  #starting: Promise<void> | undefined;

  /** `onReply` hears of downloads, of what the current worker says, and of its death. */
  constructor(part: Part, onReply: (reply: Reply) => void) {
    this.#part = part;
    this.#onReply = onReply;
  }

  /** Resolves once there is a worker for the next `load`. */
  async prepare(): Promise<void> {
    if (this.#spare || this.#keepsCurrent()) return;
    this.#starting ??= this.#startSpare().finally(() => {
      this.#starting = undefined;
    });
    await this.#starting;
  }

  /** Passes a command to the worker. A `load` must have been prepared for. */
  post(op: Command["op"], json: string): void {
    if (op === "load" && !this.#keepsCurrent()) {
      this.discard();
      this.#current = this.#spare;
      this.#spare = undefined;
      this.#isWorn = false;
      // If this fails, the next `load` tries again and reports it.
      this.prepare().catch(() => {});
    }
    if (!this.#current) throw new FaultError("dead", "the worker has stopped");
    this.#current.postMessage(json);
  }

  /** Ends the worker that has the loaded code. */
  discard(): void {
    this.#current?.terminate();
    this.#current = undefined;
  }

  #keepsCurrent(): boolean {
    return Boolean(this.#part.listing.keepWorker && this.#current && !this.#isWorn);
  }

  async #readFiles(): Promise<File[]> {
    try {
      return await this.#part.read((received, total) => this.#onReply({ type: "download", received, total }));
    } catch (error) {
      throw new FaultError("download", String(error));
    }
  }

  async #startSpare(): Promise<void> {
    const files = await this.#readFiles();
    const { worker, release } = await startWorker(files, this.#part.listing.module ? "module" : "classic");
    const first = await new Promise<Reply>((resolve) => {
      setTimeout(resolve, startMillis, failure("start", "It was not ready after two minutes."));
      listen(worker, resolve);
    });
    release();
    if (first.type === "fault") {
      worker.terminate();
      throw new FaultError("start", first.fault.message);
    }
    listen(worker, (reply) => this.#receive(worker, reply));
    this.#spare = worker;
  }

  #receive(worker: Worker, reply: Reply): void {
    const isCurrent = worker === this.#current;
    if (reply.type === "fault" && reply.fault.kind === "dead") {
      worker.terminate();
      if (isCurrent) this.#current = undefined;
      if (worker === this.#spare) this.#spare = undefined;
    }
    if (!isCurrent) return;
    this.#isWorn ||= Boolean(reply.worn);
    this.#onReply(reply);
  }
}

/** Passes on a worker's replies, and its errors as faults. */
function listen(worker: Worker, onReply: (reply: Reply) => void): void {
  worker.onmessage = ({ data }: MessageEvent<Reply>) => onReply(data);
  worker.onerror = (event) => {
    event.preventDefault();
    // The event has no message if a script could not be fetched.
    onReply(failure("dead", event.message || "The browser could not load one of its scripts."));
  };
}
