// Records the events of a trace.

import type { Meter } from "./meter.ts";
import { describe, type Show, type Variable } from "./values.ts";

/** Has a getter for each variable in scope. One that is not yet set throws or gives undefined. */
type Scope = Record<string, () => unknown>;

export interface TraceEvent {
  line: number;
  depth: number;
  kind?: "call" | "return" | "callback" | "test" | "end";
  text?: string;
  set?: Variable[];
  unset?: string[];
  reads?: number[];
  print?: string;
}

/** An open call, with the variables of its last event as JSON, and its reads since. */
interface Call {
  variables: Map<string, string>;
  reads: Set<number>;
}

const resultWidth = 40;

/** Receives the calls that addEvents puts in. It is idle until `start`. */
export class Recorder {
  readonly events: TraceEvent[] = [];
  readonly #meter: Meter;
  readonly #maxEvents: number;
  readonly #show: Show;
  readonly #takeOutput: () => string;
  readonly #calls: Call[] = [];
  #shown = new Map<string, string>();
  #array: number[] = [];
  #isChanged = () => false;
  #active = false;

  constructor(meter: Meter, maxEvents: number, show: Show, takeOutput: () => string) {
    this.#meter = meter;
    this.#maxEvents = maxEvents;
    this.#show = show;
    this.#takeOutput = takeOutput;
  }

  /** Begins to record, and returns the array to pass to the code. */
  start(nums: number[]): number[] {
    this.#active = true;
    const original = nums.slice();
    let changed = false;
    this.#isChanged = () => {
      changed ||= nums.length !== original.length || original.some((value, i) => value !== nums[i]);
      return changed;
    };
    this.#array = new Proxy(nums, {
      get: (target, key) => {
        const isCell = typeof key === "string" && key !== "length" && Object.hasOwn(target, key);
        if (this.#active && isCell && /^\d+$/.test(key)) this.#calls.at(-1)?.reads.add(Number(key));
        return Reflect.get(target, key);
      },
    });
    return this.#array;
  }

  enter(line: number, scope: Scope, name: string, given: unknown[]): void {
    if (!this.#active) return;
    this.#calls.push({ variables: new Map(), reads: new Set() });
    this.#add(line, scope, { kind: "call", text: `${name}(${given.filter(Number.isInteger).join(", ")})` });
  }

  leave(): void {
    if (this.#active) this.#calls.pop();
  }

  /** Evaluates the body of an arrow function that has no block, and closes its call. */
  within<T>(body: () => T): T {
    try {
      return body();
    } finally {
      this.leave();
    }
  }

  line<T>(line: number, scope: Scope, value?: T): T | undefined {
    this.#add(line, scope, {});
    return value;
  }

  test(line: number, scope: Scope, condition: unknown): unknown {
    this.#add(line, scope, { kind: "test", text: String(Boolean(condition)) });
    return condition;
  }

  end(line: number, scope: Scope): void {
    this.#add(line, scope, { kind: "end" });
  }

  /** Yields the values of a for-of loop, and records its end unless it is left early. */
  *turns<T>(line: number, scope: Scope, values: Iterable<T>): Generator<T> {
    yield* values;
    this.end(line, scope);
  }

  returns<T>(line: number, scope: Scope, value?: T): T | undefined {
    this.#add(line, scope, { kind: "return", text: this.#quietly(() => this.#show(value, resultWidth)) });
    return value;
  }

  /** Records a return statement that leaves only a callback. */
  leavesCallback<T>(line: number, scope: Scope, value?: T): T | undefined {
    this.#add(line, scope, { kind: "callback", text: this.#quietly(() => this.#show(value, resultWidth)) });
    return value;
  }

  #add(line: number, scope: Scope, details: Pick<TraceEvent, "kind" | "text">): void {
    if (!this.#active) return;
    if (this.#meter.limit || this.events.length >= this.#maxEvents) this.#meter.stop();
    // A solution that a wrapper hides, as in `memoize((nums) => {...})`, has entered no call of its own.
    const call = this.#calls.at(-1) ?? { variables: this.#shown, reads: new Set() };
    const variables = new Map<string, string>();
    const set: Variable[] = [];
    for (const variable of this.#quietly(() => this.#visible(scope))) {
      const json = JSON.stringify(variable);
      variables.set(variable.name, json);
      if (json === this.#shown.get(variable.name)) continue;
      if (details.kind !== "call" && json !== call.variables.get(variable.name)) variable.assigned = true;
      set.push(variable);
    }
    const unset = [...this.#shown.keys()].filter((name) => !variables.has(name));
    const optional = Object.entries({ set, unset, reads: [...call.reads], print: this.#takeOutput() });
    const present = Object.fromEntries(optional.filter(([, value]) => value.length > 0));
    this.events.push({ line, depth: Math.max(1, this.#calls.length), ...details, ...present });
    this.#shown = call.variables = variables;
    call.reads.clear();
  }

  /** Looks at values, which may read the array or run the learner's getters, without recording that. */
  #quietly<T>(look: () => T): T {
    const active = this.#active;
    this.#active = false;
    try {
      return look();
    } finally {
      this.#active = active;
    }
  }

  /** Describes what is in scope, and the array only once the code has changed it. */
  #visible(scope: Scope): Variable[] {
    return Object.entries(scope)
      .flatMap(([name, get]) => entriesOf(name, get))
      .filter(([, value]) => value !== undefined && typeof value !== "function")
      .filter(([, value]) => value !== this.#array || this.#isChanged())
      .map(([name, value]) => ({
        ...describe(name, value, this.#show),
        ...(value === this.#array && { input: true }),
      }));
  }
}

/** Returns the name and value of a variable, or those of each field for `this`. */
function entriesOf(name: string, get: () => unknown): [string, unknown][] {
  try {
    const value = get();
    if (name !== "this") return [[name, value]];
    return Object.entries(value ?? {}).map(([field, content]) => [`this.${field}`, content]);
  } catch {
    return [];
  }
}
