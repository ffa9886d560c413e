// Stops the code at its limits.

/** A call of fewer steps than this is never late, whatever pauses the machine made. */
const fewSteps = 12;
/** Each of the first steps reads the clock, to catch an allocation that doubles. Later ones do so at intervals. */
const watchedSteps = 64;
const clockInterval = 8;
/** A worker cannot see its heap, and filling it ends the whole tab. So a call may make only this many array cells. */
const maxCells = 100e6;

const now = performance.now.bind(performance);

/**
 * Holds the budget of one call. Once that is spent every step throws, so code that catches the error can neither loop
 * nor call again.
 */
export class Meter {
  steps = 0;
  /** The error that ended the call, if it reached a limit. */
  limit: Error | undefined;
  #maxSteps = 0;
  #nextCheck = 0;
  #cells = 0;
  #deadline = 0;
  #checked = 0;
  #longestGap = 0;

  start(steps: number, millis: number): void {
    this.steps = this.#cells = this.#longestGap = 0;
    this.limit = undefined;
    this.#maxSteps = steps;
    this.#nextCheck = Math.min(fewSteps, steps + 1);
    this.#checked = now();
    this.#deadline = this.#checked + millis;
  }

  readonly step = (): void => {
    if (++this.steps >= this.#nextCheck) this.#check();
  };

  /** Ends the call now. */
  stop(): never {
    this.#nextCheck = 0;
    this.limit ??= new Error("The code reached its limit.");
    throw this.limit;
  }

  /** Counts the cells of a new array, and passes it on. */
  readonly made = (array: unknown[]): unknown[] => {
    this.#cells += array.length;
    if (this.#cells > maxCells) this.#nextCheck = 0;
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

  #check(): void {
    const time = now();
    // The longest gap is forgiven, since it may be a pause of the machine.
    this.#longestGap = Math.max(this.#longestGap, time - this.#checked);
    this.#checked = time;
    const late = time - this.#longestGap > this.#deadline;
    if (this.limit || late || this.steps > this.#maxSteps || this.#cells > maxCells) this.stop();
    this.#nextCheck = Math.min(this.#maxSteps + 1, this.steps + (this.steps < watchedSteps ? 1 : clockInterval));
  }
}
