// Counts the bytes that a call allocates. A worker cannot see its heap, and filling it ends the whole tab.

import { reachableBytes } from "./sizes.ts";

const megabyte = 2 ** 20;
export const maxBytes = 512 * megabyte;
/** Smaller allocations are not counted, since the limit on steps bounds their sum. */
const fewBytes = 256;
/** A function that has allocated less than this is not worth a recount. */
const recountBytes = 16 * megabyte;

/** Returns the limit of a call on an array of this length. Up to 8,000 cells it has room for n × n numbers. */
export const bytesFor = (length: number): number => Math.min(160 * megabyte + 10 * length ** 2, maxBytes);

class Budget {
  /** The bytes that the call has allocated, without those that a recount has found to be garbage. */
  used = 0;
  /** Ends the call. The meter sets it. */
  stop: () => void = () => {};
  #limit = maxBytes;
  #nextRecount = maxBytes;
  #roots: unknown[] = [];

  start(limit: number): void {
    this.used = 0;
    this.#limit = limit;
    this.#nextRecount = 0.75 * limit;
  }

  /** Ends the call unless it has room for so many more bytes. */
  require(bytes: number): void {
    if (this.used + bytes > this.#limit) this.stop();
  }

  add(bytes: number): void {
    if (!(bytes > fewBytes)) return; // An argument of the wrong type gives NaN.
    this.require(bytes);
    this.used += bytes;
  }

  /** Does work of the runner's own within a call, and forgets what that has allocated. */
  uncounted<T>(work: () => T): T {
    const { used } = this;
    try {
      return work();
    } finally {
      this.used = used;
    }
  }

  /** Reports whether a function that began when `since` bytes were used should `hold` its variables and `recount`. */
  isDue(since: number): boolean {
    return this.used > this.#nextRecount && this.used - since > recountBytes;
  }

  hold(value: unknown): void {
    this.#roots.push(value);
  }

  /**
   * Gives back the garbage of a function. Whatever it has allocated and not dropped can be reached from its variables.
   * If they lead to much, the call gets no other recount.
   */
  recount(since: number): void {
    const roots = this.#roots.splice(0);
    const live = this.uncounted(() => reachableBytes(roots, this.#limit / 4, Number.POSITIVE_INFINITY));
    this.used = Math.min(this.used, since + live);
    if (live === Number.POSITIVE_INFINITY) this.#nextRecount = live;
  }
}

export const memory = new Budget();

/** Returns the statement with which a loop offers its variables for a recount. `since` names a variable too. */
export function recountCode(since: string, variables: string[]): string {
  // A variable that has not been initialised yet throws.
  const holds = variables.map((variable) => `try{$memory.hold(${variable})}catch{}`).join("");
  return `if($memory.isDue(${since})){${holds}$memory.recount(${since})}`;
}
