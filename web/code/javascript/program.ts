// What the runner needs of a language, and how it gets from code to a function that it can call.

import type { Calls, Fault, FunctionInfo, Load, Loaded } from "../host/contract.ts";
import { FaultError } from "../shared/fault.ts";
import { maxBytes } from "./memory/budget.ts";
import type { Limits, Meter } from "./meter.ts";
import type { Recorder } from "./record.ts";
import type { Values } from "./values.ts";

export interface Language {
  /** Turns code into a program, without its last `dropped` repeated definitions. It throws a fault if it cannot. */
  compile(source: Load, dropped: number, traced: boolean): Program;
  faultOf(error: unknown, meter: Meter): Fault;
  values: Values;
}

export interface Program extends Pick<Loaded, "unchecked" | "duplicateLine"> {
  /** The number of definitions that repeat an earlier name. */
  repeats: number;
  /** Runs the top level with new variables, and returns the functions. */
  start(hooks: Hooks): Started;
}

export interface Started {
  entries: Entry[];
  /** Returns the values of the variables that outlast a call. */
  variables(): unknown[];
}

/** What a running program reports to. */
export interface Hooks {
  meter: Meter;
  step(line: number): void;
  print(text: string): void;
  recorder?: Recorder;
}

export interface Entry extends Omit<FunctionInfo, "dropped"> {
  call(...values: unknown[]): unknown;
}

/** The function to check, in a program that has started. */
export interface Solver extends Pick<Started, "variables"> {
  solve(nums: number[]): unknown;
  /** The most bytes that the top level can have kept. */
  startBytes: number;
}

/** These limit the top level. The steps also limit those of a trace that make no events. */
export const spareLimits: Limits = { steps: 1e6, builtInSteps: 1e9, millis: 10_000 };
const maxDropped = 12;

function start(program: Program, hooks: Hooks): Started {
  const { meter } = hooks;
  const started = meter.run(spareLimits, maxBytes, () => program.start(hooks));
  // A statement that may fail may not run out of memory, since what it has filled stays full.
  if (meter.limit?.kind === "memory") throw meter.limit;
  return started;
}

/** Lists the functions of the code as it is, and those that a repeated definition has replaced. */
export function load(compile: (dropped: number) => Program, hooks: Hooks): Loaded {
  const whole = compile(0);
  const found = new Map<string, FunctionInfo>();
  const add = (program: Program, dropped: number) => {
    for (const { name, owner, line, parameters, obstacle } of start(program, hooks).entries) {
      const key = `${owner}.${name}:${line}`;
      if (!found.has(key)) found.set(key, { name, owner, line, parameters, dropped, obstacle });
    }
  };
  add(whole, 0);
  // A replaced function goes with the earliest form of its helpers that has it.
  for (let dropped = Math.min(whole.repeats, maxDropped); dropped > 0; dropped--) {
    try {
      add(compile(dropped), dropped);
    } catch {
      // An earlier attempt that is broken is not offered.
    }
  }
  const { unchecked, duplicateLine } = whole;
  return { type: "loaded", functions: [...found.values()], unchecked, duplicateLine };
}

/** Starts a program, and returns the function that a command names. */
export function solverOf(program: Program, { function: wanted, withLength }: Calls, hooks: Hooks): Solver {
  const { entries, variables } = start(program, hooks);
  const named = entries.filter(({ name, owner }) => name === wanted.name && owner === wanted.owner);
  const entry = named.find(({ parameters }) => parameters.length === wanted.parameters.length);
  if (!entry) throw new FaultError("missing");
  const solve = (nums: number[]) => (withLength ? entry.call(nums, nums.length) : entry.call(nums));
  return { solve, variables, startBytes: hooks.meter.allocated };
}
