// Says what a thrown value means.

import type { Fault } from "../host/contract.ts";
import { FaultError } from "../shared/fault.ts";
import { depth } from "./depth.ts";
import { lineOf, linesOf } from "./evaluate.ts";
import type { Meter } from "./meter.ts";
import { show } from "./show.ts";

/** The frames that an error records. The learner's line may lie below several of the runner's and the built-ins'. */
export const stackFrames = 50;
/** On so many cells, right code may spread more arguments than this browser allows, which the judge makes a note. */
const manyCells = 200;
const tooLarge = /out of memory|allocation (failed|size)|invalid string length|maximum size|bigint.*(size|big|large)/i;

export function faultOf(error: unknown, meter: Meter): Fault {
  if (error instanceof FaultError) return error.fault;
  if (meter.limit?.kind === "overflow") return overflowOf(meter.limit);
  if (meter.limit) return { kind: meter.limit.kind, message: "", line: lineOf(meter.limit) };
  if (!(error instanceof Error)) return { kind: "exception", message: `Uncaught ${show(error, 60)}`, line: 0 };
  const message = `${error.name}: ${error.message}`.slice(0, 300);
  let kind: Fault["kind"] = "exception";
  if (/call stack|too much recursion/i.test(message)) kind = "overflow";
  if (meter.cells < manyCells && hasTooManyArguments(kind, error)) kind = "memory";
  if (tooLarge.test(message)) kind = "memory";
  return kind === "overflow" ? overflowOf(error) : { kind, message, line: lineOf(error) };
}

/** The stack may run out on any line. The recursive calls are those that it has again and again. */
function overflowOf(error: Error): Fault {
  const lines = [...linesOf(error)];
  const recursive = lines.filter((line) => lines.filter((other) => other === line).length > 2);
  const line = recursive.length > 0 ? Math.max(...recursive) : (lines[0] ?? 0);
  return { kind: "overflow", message: "", line, depth: depth.mostOfOne(), repeats: depth.repeats };
}

/** Reports whether the stack is full without any recursion, as after `while (true) q.push(...q)`. */
function hasTooManyArguments(kind: Fault["kind"], error: Error): boolean {
  if (kind === "overflow") return String(error.stack).split("\n").length < stackFrames / 2;
  return /too many (function )?arguments/.test(error.message);
}
