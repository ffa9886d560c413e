// What is known at a point in the translation of a method: its variables, and which of them have a value.

import type { Fault } from "../host/contract.ts";
import type { FaultError } from "../shared/fault.ts";
import type { Class } from "./classes.ts";
import type { Site } from "./declarations.ts";
import { isRefusal, reject } from "./errors.ts";
import type { Import } from "./imports.ts";
import type { Node } from "./tree.ts";
import type { Type } from "./types.ts";

export type Constant = number | bigint | boolean | string;

/** A set of local variables, with one bit for each. */
export type Assigned = bigint;
/** Where no run can get to, every variable counts as having a value. */
export const everything: Assigned = -1n;

/** A translated expression. Its code is safe as an operand of any operator. */
export interface Value {
  code: string;
  type: Type;
  /** Its value, if Java counts it as a constant. */
  constant?: Constant;
  /** Of a condition: the variables that have a value after each of its outcomes. */
  whenTrue?: Assigned;
  whenFalse?: Assigned;
}

export interface Local {
  name: string;
  id: string;
  type: Type;
  bit: Assigned;
  /** The function that declares it. */
  frame: Frame;
  isFinal: boolean;
  constant?: Constant;
  /** It was declared without a value. */
  isBlank?: boolean;
  isReassigned?: boolean;
  capturedAt?: Node;
}

/** A statement that `break` or `continue` can name, with the variables that have a value at all such jumps. */
export interface Target {
  kind: "loop" | "switch" | "label";
  id: string;
  label?: string;
  /** The loop, the switch, or the statement after the label. */
  node: Node;
  atBreak?: Assigned;
  atContinue?: Assigned;
}

/** A function of the translation: a method, an initializer or a lambda. */
export interface Frame {
  kind: "method" | "initializer" | "lambda";
  result: Type;
  isTraced: boolean;
  temporaries: string[];
  /** A recount needs to know how much memory was in use when its function began. */
  hasRecount?: boolean;
  targets: Target[];
}

/** What the methods of one translation share. */
export class Unit {
  /** The values that the translation takes as its parameters, with their names there. */
  readonly links = new Map<unknown, string>();
  /** The first place in the code that could not be checked. */
  unchecked: Fault | undefined;
  #count = 0;

  constructor(
    readonly imports: Import[],
    readonly isTraced: boolean,
  ) {}

  /** Does a part of the translation. If that is refused, it notes the place and does the other thing. */
  attempt<T>(translate: () => T, otherwise: (refusal: FaultError) => T): T {
    try {
      return translate();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (!this.unchecked || error.fault.line < this.unchecked.line) this.unchecked = error.fault;
      return otherwise(error);
    }
  }

  /** Makes a check on which no run depends. */
  verify(check: () => unknown): void {
    this.attempt(check, () => {});
  }

  /** Returns a name that the translation has not used. The learner's own names never appear in it. */
  name(prefix: string): string {
    this.#count++;
    return prefix + this.#count;
  }

  /** Returns the name under which the translation can use a value of the worker's. */
  link(value: unknown): string {
    const name = this.links.get(value) ?? this.name("$");
    this.links.set(value, name);
    return name;
  }
}

export class Body implements Site {
  /** Those in scope, in the order of their declarations. */
  readonly locals: Local[] = [];
  assigned: Assigned = 0n;
  /** The operands of the condition that is being traced, with their places in its text. */
  readonly operands = new Map<Node, number>();
  #nextBit = 1n;

  constructor(
    readonly unit: Unit,
    readonly owner: Class,
    readonly member: Node,
    readonly isStatic: boolean,
    public frame: Frame,
  ) {}

  /** Returns the code that calls a function of the worker's. */
  call(place: { line: number }, callee: unknown, ...args: string[]): string {
    return callAt(place, this.unit.link(callee), ...args);
  }

  temporary(): string {
    const name = this.unit.name("temp");
    this.frame.temporaries.push(name);
    return name;
  }

  declare(node: Node, type: Type, isFinal = false): Local {
    if (this.find(node.text)) reject(node, `There is already a variable named ${node.text}`);
    const local = {
      name: node.text,
      id: this.unit.name("local"),
      type,
      bit: this.#nextBit,
      frame: this.frame,
      isFinal,
    };
    this.#nextBit <<= 1n;
    this.assigned &= ~local.bit;
    this.locals.push(local);
    return local;
  }

  /** Declares a variable that has a value from the start. */
  declareGiven(node: Node, type: Type, isFinal = false): Local {
    const local = this.declare(node, type, isFinal);
    this.assigned |= local.bit;
    return local;
  }

  find(name: string): Local | undefined {
    return this.locals.find((local) => local.name === name);
  }

  /** Translates something whose variables end with it. */
  scoped<T>(translate: () => T): T {
    const count = this.locals.length;
    const result = translate();
    this.locals.length = count;
    return result;
  }
}

export function newFrame(kind: Frame["kind"], result: Type, isTraced = false): Frame {
  return { kind, result, isTraced, temporaries: [], targets: [] };
}

export function declareTemporaries({ temporaries, hasRecount }: Frame): string {
  return (temporaries.length > 0 ? `let ${temporaries};` : "") + (hasRecount ? "var since=$memory.used;" : "");
}

/** Returns the code of a call. Each starts a line with the number of the learner's, so a stack leads back to that. */
export function callAt({ line }: { line: number }, callee: string, ...args: string[]): string {
  return `(\n/*${line}*/${callee}(${args}))`;
}

/** Returns the function that gives the learner's line for a line of a translation, or 0. */
export function sourceLines(translation: string): (line: number) => number {
  const lines = translation.split("\n").map((text) => Number(/^\/\*(\d+)/.exec(text)?.[1] ?? 0));
  return (line) => lines[line - 1] ?? 0;
}
