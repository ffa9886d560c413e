// Counts the steps that built-ins take for the learner's code.

import { lineOf } from "./evaluate.ts";

/** Finding a line reads the stack, which is slow. So a profile does it for this many steps at once, or for more. */
const leastBatch = 64;
const batchShare = 1000;

class Work {
  /** The steps that built-ins have taken in the current call. */
  steps = 0;
  /** The first line on which the current command has taken from the front of a list, or 0. */
  frontLine = 0;
  /** In a profile, the steps at the index of each line. */
  lines: number[] | undefined;
  #unplaced = 0;

  /** It never throws, since the runner uses built-ins too. The meter looks at the sum in one of the next steps. */
  add(steps: number): void {
    if (!(steps > 0)) return; // An argument of the wrong type gives NaN.
    this.steps += steps;
    if (this.lines) this.#place(steps, this.lines);
  }

  /** Notes the removal of a list's first entries. That moves all the others, but judges accept it. */
  takeFront(remaining: number): void {
    if (remaining > 0 && this.frontLine === 0) this.frontLine = lineOf(new Error());
  }

  /** Makes a call, and returns about how many steps built-ins have taken on each line. */
  profile(call: () => void): number[] {
    const lines: number[] = [];
    this.lines = lines;
    this.#unplaced = 0;
    try {
      call();
    } finally {
      this.lines = undefined;
    }
    return lines;
  }

  #place(steps: number, lines: number[]): void {
    this.#unplaced += steps;
    if (this.#unplaced < Math.max(leastBatch, this.steps / batchShare)) return;
    const batch = this.#unplaced;
    this.lines = undefined; // Reading the stack uses built-ins too.
    const line = lineOf(new Error());
    this.lines = lines;
    lines[line] = (lines[line] ?? 0) + batch;
    this.#unplaced = 0;
  }
}

export const work = new Work();
