// Limits what a program keeps from one call to the next.

import type { Solver } from "../program.ts";
import { bytesFor, maxBytes } from "./budget.ts";
import { reachableBytes } from "./sizes.ts";

const measureBytes = 64 * 2 ** 20;

/** A program that is called many times, with the bytes that its calls have left in its variables. */
export class KeptSolver {
  /** The bytes that the calls have added to those of the top level, when they were last measured. */
  keptBytes = 0;
  solver: Solver;
  /** The most that the calls can have added. Their caller counts it. */
  allocated = 0;
  readonly #start: () => Solver;
  #nextMeasure = measureBytes;

  constructor(start: () => Solver) {
    this.#start = start;
    this.solver = start();
  }

  /** Brings `keptBytes` up to date for the next call, if it may have grown by much. */
  prepare(): void {
    if (this.allocated < this.#nextMeasure) return;
    const { variables, startBytes } = this.solver;
    this.keptBytes = Math.max(reachableBytes(variables(), startBytes + bytesFor(0)) - startBytes, 0);
    this.#nextMeasure = this.allocated + Math.max(measureBytes, startBytes);
    if (this.allocated > maxBytes && this.keptBytes < measureBytes) this.#restart();
  }

  /** Drops the state, since it may be where it cannot be measured, as in a closure. */
  #restart(): void {
    this.solver = this.#start();
    this.allocated = 0;
    this.#nextMeasure = measureBytes;
  }
}
