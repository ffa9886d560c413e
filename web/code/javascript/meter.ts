// Stops the code at its limits, and times it.

import type { Fault } from "../host/contract.ts";
import { maxBytes, memory } from "./memory/budget.ts";
import { entryBytes } from "./memory/sizes.ts";

/** The first steps of a call do not read the clock. The next ones all do, to catch work that doubles. */
const fewSteps = 32;
const watchedSteps = 64;
const clockInterval = 64;

export const now = performance.now.bind(performance);

/**
 * Holds the budget of one call. Once that is spent every step throws, so code that catches the error can neither loop
 * nor call again.
 */
export class Meter {
  steps = 0;
  /** The error that ended the call, if it reached a limit. */
  limit: LimitError | undefined;
  /** The most bytes that the latest call can have kept. Each step may have made a small object. */
  allocated = 0;
  /** The length of the array of the latest call. */
  cells = 0;
  #maxSteps = 0;
  #nextCheck = 0;
  #deadline = 0;
  #millis = 0;

  constructor() {
    memory.stop = () => this.stop("memory");
  }

  start(steps: number, millis: number): void {
    this.steps = 0;
    this.limit = undefined;
    this.#maxSteps = steps;
    this.#nextCheck = Math.min(fewSteps, steps + 1);
    this.#millis = millis;
    this.#deadline = 0;
    memory.start(maxBytes);
  }

  /** Makes one call on a new budget. The caller must look at `limit`, since the code may have caught that error. */
  run<T>(steps: number, millis: number, bytes: number, call: () => T): T {
    this.start(steps, millis);
    memory.start(bytes);
    try {
      return call();
    } finally {
      this.allocated = memory.used + this.steps * entryBytes;
      memory.start(maxBytes);
    }
  }

  readonly step = (): void => {
    this.steps++;
    if (this.steps >= this.#nextCheck) this.#check();
  };

  /** Ends the call now. */
  stop(kind: Fault["kind"] = "limit"): never {
    this.#nextCheck = 0;
    this.limit ??= new LimitError(kind);
    throw this.limit;
  }

  /**
   * Counts each cell that a built-in search looks at as a step, from now on and in the whole worker. The runner
   * searches arrays too, so a search never throws: the code's next step finds that the budget is spent.
   */
  watchSearches(): void {
    const meter = this;
    const { includes, indexOf, lastIndexOf } = Array.prototype;
    Array.prototype.indexOf = function (this: unknown[], value: unknown, from = 0) {
      const found = indexOf.call(this, value, from);
      const start = from < 0 ? this.length + from : from;
      meter.#addSteps((found < 0 ? this.length : found + 1) - Math.max(start, 0));
      return found;
    };
    Array.prototype.lastIndexOf = function (this: unknown[], value: unknown, from = Number.POSITIVE_INFINITY) {
      const found = lastIndexOf.call(this, value, from);
      const start = from < 0 ? this.length + from : from;
      meter.#addSteps(Math.min(start + 1, this.length) - Math.max(found, 0));
      return found;
    };
    Array.prototype.includes = function (this: unknown[], value: unknown, from?: number) {
      if (Array.prototype.indexOf.call(this, value, from) >= 0) return true;
      // Only `includes` finds NaN, and takes a hole for undefined.
      return (value === undefined || Number.isNaN(value)) && includes.call(this, value, from);
    };
  }

  #addSteps(steps: number): void {
    if (steps > 0) this.steps += steps;
  }

  #check(): void {
    if (this.limit || this.steps > this.#maxSteps) this.stop();
    memory.require(0);
    this.#deadline ||= now() + this.#millis;
    if (now() > this.#deadline) this.stop("timeout");
    this.#nextCheck = Math.min(this.#maxSteps + 1, this.steps + (this.steps < watchedSteps ? 1 : clockInterval));
  }
}

/** Ends a call. Its stack tells the line. */
export class LimitError extends Error {
  constructor(readonly kind: Fault["kind"]) {
    super("The code reached a limit.");
  }
}
