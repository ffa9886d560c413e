// Stops the code at its limits, and times it.

import type { Fault } from "../host/contract.ts";

/** The first steps of a call do not read the clock. The next ones all do, to catch an allocation that doubles. */
const fewSteps = 32;
const watchedSteps = 64;
const clockInterval = 64;
/** A worker cannot see its heap, and filling it ends the whole tab. So a call may make only so many array cells. */
const maxCells = (length: number) => Math.min(20e6 + length ** 2, 100e6);

export const now = performance.now.bind(performance);

/**
 * Holds the budget of one call. Once that is spent every step throws, so code that catches the error can neither loop
 * nor call again.
 */
export class Meter {
  steps = 0;
  /** The error that ended the call, if it reached a limit. */
  limit: LimitError | undefined;
  #maxSteps = 0;
  #nextCheck = 0;
  #cellsLeft = 0;
  #deadline = 0;
  #millis = 0;

  /** `length` is that of the call's array. */
  start(steps: number, millis: number, length = 0): void {
    this.steps = 0;
    this.#cellsLeft = maxCells(length);
    this.limit = undefined;
    this.#maxSteps = steps;
    this.#nextCheck = Math.min(fewSteps, steps + 1);
    this.#millis = millis;
    this.#deadline = 0;
  }

  /** Makes one call on a new budget. It throws if that was spent, even if the code caught the error. */
  run<T>(steps: number, millis: number, call: () => T, length = 0): T {
    this.start(steps, millis, length);
    const value = call();
    if (this.limit) throw this.limit;
    return value;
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

  /** Counts the cells of a new array, and passes it on. */
  readonly made = (array: unknown[]): unknown[] => {
    this.#cellsLeft -= array.length;
    if (this.#cellsLeft < 0) this.#nextCheck = 0;
    return array;
  };

  /** Counts the arrays that the built-ins make, from now on and in the whole worker. */
  watchArrays(): void {
    const { made } = this;
    const { concat, slice } = Array.prototype;
    Array.prototype.concat = function (this: unknown[], ...values: unknown[]) {
      return made(concat.apply(this, values));
    };
    Array.prototype.slice = function (this: unknown[], start?: number, end?: number) {
      return made(slice.call(this, start, end));
    };
    globalThis.Array = new Proxy(Array, {
      apply: (target, _this, values) => made(target(...values)),
      construct: (target, values, subclass) =>
        made(subclass === Array ? new target(...values) : Reflect.construct(target, values, subclass)),
    });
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
    if (this.#cellsLeft < 0) this.stop("memory");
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
