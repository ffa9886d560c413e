// Follows the open calls of the learner's functions. The depth at which an engine's stack is full changes from run to
// run as the code is optimised, so a call ends at a fixed depth that is less.

/** A worker of Chromium has room for 2,400 to 9,000 calls. */
const maxDepth = 2300;
/** Calls are compared only beyond this depth, which most code never reaches. */
const shallowDepth = 16;

type Call = { id: number; values: unknown[] };

class Depth {
  /** Ends the call. The meter sets it. */
  stop: () => void = () => {};
  /** A call had the same function and the same arguments as one that was still open. */
  repeats = false;
  /** The function of each open call. The entries up to #deepest stay while an error unwinds the stack. */
  readonly #ids = new Int32Array(maxDepth);
  /** The open calls at the depths 16, 32, 64 and so on. A cycle of calls comes back to one of them. */
  readonly #marks: Call[] = [];
  #open = 0;
  #deepest = 0;

  start(): void {
    this.repeats = false;
    this.#open = 0;
    this.#deepest = 0;
  }

  /** Opens a call of the function with this id, and reports whether its arguments should be given to `compare`. */
  enter(id: number): boolean {
    if (this.#open === maxDepth) this.stop();
    this.#ids[this.#open] = id;
    this.#open++;
    if (this.#open > this.#deepest) this.#deepest = this.#open;
    return this.#open >= shallowDepth && !this.repeats;
  }

  compare(id: number, values: unknown[]): void {
    const level = 31 - Math.clz32(this.#open);
    if (this.#open === 2 ** level) {
      this.#marks[level] = { id, values };
      return;
    }
    const mark = this.#marks[level];
    this.repeats = mark?.id === id && values.every((value, i) => value === mark.values[i]);
  }

  leave(): void {
    this.#open--;
  }

  /** Returns the most calls of one function that were open at the deepest point. */
  mostOfOne(): number {
    const counts = new Map<number, number>();
    for (const id of this.#ids.subarray(0, this.#deepest)) counts.set(id, (counts.get(id) ?? 0) + 1);
    return Math.max(0, ...counts.values());
  }
}

export const depth = new Depth();

/** Returns the code around a function's statements that reports its calls to `$depth`. */
export function depthCode(id: number, parameters: string[]): [before: string, after: string] {
  return [`$depth.enter(${id})&&$depth.compare(${id},[${parameters}]);try{`, "}finally{$depth.leave()}"];
}
