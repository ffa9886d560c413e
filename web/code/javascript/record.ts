// Records the events of a trace.

import type { Incident, TraceEvent, Variable } from "../host/contract.ts";
import { memory } from "./memory/budget.ts";
import type { Meter } from "./meter.ts";
import type { Output } from "./output.ts";
import { resultWidth, type Scope, type Values, valueIn, watchReads } from "./values.ts";

/** An open call, with the variables of its last event as JSON, and its reads and operands since. */
interface Call {
  variables: Map<string, string>;
  reads: Set<number>;
  operands: Map<number, string>;
}

const operandWidth = 20;
const maxIncidents = 20;

/** Receives the calls that addEvents puts in. It is idle until `start`. */
export class Recorder {
  readonly events: TraceEvent[] = [];
  readonly incidents: Incident[] = [];
  readonly #meter: Meter;
  readonly #maxEvents: number;
  readonly #output: Output;
  readonly #values: Values;
  readonly #calls: Call[] = [];
  #shown = new Map<string, string>();
  #array: number[] = [];
  #isChanged = () => false;
  #active = false;

  constructor(meter: Meter, maxEvents: number, output: Output, values: Values) {
    this.#values = values;
    this.#meter = meter;
    this.#maxEvents = maxEvents;
    this.#output = output;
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
    this.#array = watchReads(nums, (cell) => {
      if (this.#active) this.#calls.at(-1)?.reads.add(cell);
    });
    return this.#array;
  }

  enter(line: number, scope: Scope, name: string, given: unknown[]): void {
    if (!this.#active) return;
    this.#calls.push({ variables: new Map(), reads: new Set(), operands: new Map() });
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

  /** Notes the value of a condition's operand, and passes it on. */
  operand<T>(place: number, value: T): T {
    if (this.#active) this.#calls.at(-1)?.operands.set(place, this.#show(value, operandWidth));
    return value;
  }

  /** Records a condition. `parts` are its text around its operands, which are at the odd places. */
  test(line: number, scope: Scope, parts: string[], holds: unknown): unknown {
    const operands = this.#calls.at(-1)?.operands;
    const values = parts.map((part, i) => (i % 2 === 0 ? part : (operands?.get(i) ?? "…"))).join("");
    operands?.clear();
    this.#add(line, scope, { kind: "test", text: String(Boolean(holds)), condition: parts.join(""), values });
    return holds;
  }

  /** Notes an index that a list lacks, and passes it on. `name` is the list as the code has it. */
  index<T>(line: number, expression: string, name: string, list: unknown, index: T): T {
    const isKey = typeof index !== "object" && typeof index !== "function";
    if (Array.isArray(list) && isKey && !((index as PropertyKey) in list)) {
      this.note({ kind: "index", line, expression, values: String(index), list: name, length: list.length });
    }
    return index;
  }

  /** Does the same for a property, as in `nums.size`, and passes the list on. */
  property<T>(line: number, expression: string, name: string, property: string, list: T): T {
    this.index(line, expression, name, list, property);
    return list;
  }

  note(incident: Omit<Incident, "event">): void {
    if (this.#active && this.incidents.length < maxIncidents) {
      this.incidents.push({ ...incident, event: this.events.length });
    }
  }

  end(line: number, scope: Scope): void {
    this.#add(line, scope, { kind: "end" });
  }

  /** Yields the values of a for-of loop, and records its end unless it is left early. */
  *turns<T>(line: number, scope: Scope, values: Iterable<T>): Generator<T> {
    yield* values;
    this.end(line, scope);
  }

  /** Records a return statement, or the end of a function that has none. */
  returns<T>(line: number, scope: Scope, kind: "return" | "fall" | "callback", value?: T): T | undefined {
    this.#add(line, scope, { kind, text: this.#show(value, resultWidth) });
    return value;
  }

  #add(line: number, scope: Scope, details: Pick<TraceEvent, "kind" | "text" | "condition" | "values">): void {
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
    const optional = Object.entries({ set, unset, reads: [...call.reads], print: this.#output.takeText() });
    const present = Object.fromEntries(optional.filter(([, value]) => value.length > 0));
    this.events.push({ line, depth: Math.max(1, this.#calls.length), ...details, ...present });
    this.#shown = variables;
    call.variables = variables;
    call.reads.clear();
  }

  #show(value: unknown, width: number): string {
    return this.#quietly(() => this.#values.show(value, width));
  }

  /** Looks at values, which may read the array or run the learner's getters, without recording that. */
  #quietly<T>(look: () => T): T {
    const active = this.#active;
    this.#active = false;
    try {
      return memory.uncounted(look);
    } finally {
      this.#active = active;
    }
  }

  /** Describes what is in scope, and the array only once the code has changed it. */
  #visible(scope: Scope): Variable[] {
    return Object.keys(scope)
      .flatMap((name) => entriesOf(name, valueIn(scope, name)))
      .filter(([, value]) => value !== undefined && typeof value !== "function")
      .filter(([, value]) => value !== this.#array || this.#isChanged())
      .map(([name, value]) => ({
        ...this.#values.describe(name, value),
        ...(value === this.#array && { input: true }),
      }));
  }
}

/** Returns the name and value of a variable, or those of each field for `this`. */
function entriesOf(name: string, value: unknown): [string, unknown][] {
  if (name !== "this") return [[name, value]];
  // Outside strict mode, the `this` of a plain call is the global object.
  if (value === self) return [];
  return Object.entries(value ?? {}).map(([field, content]) => [`this.${field}`, content]);
}
