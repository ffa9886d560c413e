// Stops the code at its limits.

import type { Calls, Fault } from "../host/contract.ts";
import { depth } from "./depth.ts";
import { maxBytes, memory } from "./memory/budget.ts";
import { entryBytes } from "./memory/sizes.ts";
import { work } from "./work.ts";

export type Limits = Pick<Calls, "steps" | "builtInSteps" | "millis">;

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
  /** Those of the code itself. Once a call has ended, those of its built-ins are added. */
  steps = 0;
  /** The error that ended the call, if it reached a limit. */
  limit: LimitError | undefined;
  /** The most bytes that the latest call can have kept. Each step may have made a small object. */
  allocated = 0;
  /** The length of the array of the latest call. */
  cells = 0;
  #limits: Limits = { steps: 0, builtInSteps: 0, millis: 0 };
  #nextCheck = 0;
  #deadline = 0;

  constructor() {
    memory.stop = () => this.stop("memory");
    depth.stop = () => this.stop("overflow");
  }

  start(limits: Limits): void {
    this.steps = 0;
    this.limit = undefined;
    this.#limits = limits;
    this.#nextCheck = Math.min(fewSteps, limits.steps + 1);
    this.#deadline = 0;
    work.steps = 0;
    depth.start();
    memory.start(maxBytes);
  }

  /** Makes one call on a new budget. The caller must look at `limit`, since the code may have caught that error. */
  run<T>(limits: Limits, bytes: number, call: () => T): T {
    this.start(limits);
    memory.start(bytes);
    try {
      return call();
    } finally {
      this.allocated = memory.used + this.steps * entryBytes;
      this.steps += work.steps;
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

  #check(): void {
    const { steps, builtInSteps, millis } = this.#limits;
    if (this.limit || this.steps > steps || work.steps > builtInSteps) this.stop();
    memory.require(0);
    this.#deadline ||= now() + millis;
    if (now() > this.#deadline) this.stop("timeout");
    this.#nextCheck = Math.min(steps + 1, this.steps + (this.steps < watchedSteps ? 1 : clockInterval));
  }
}

/** Ends a call. Its stack tells the line. */
export class LimitError extends Error {
  constructor(readonly kind: Fault["kind"]) {
    super("The code reached a limit.");
  }
}
