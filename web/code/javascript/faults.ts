// Says what a thrown value means.

import type { Fault } from "../host/contract.ts";
import { FaultError } from "../shared/fault.ts";
import { lineOf } from "./evaluate.ts";
import type { Meter } from "./meter.ts";
import { show } from "./show.ts";

export function faultOf(error: unknown, meter: Meter): Fault {
  if (error instanceof FaultError) return error.fault;
  if (meter.limit) return { kind: meter.limit.kind, message: "", line: lineOf(meter.limit) };
  if (!(error instanceof Error)) return { kind: "exception", message: `Uncaught ${show(error, 60)}`, line: 0 };
  const message = `${error.name}: ${error.message}`.slice(0, 300);
  let kind: Fault["kind"] = "exception";
  if (/call stack|too much recursion/i.test(message)) kind = "overflow";
  if (/out of memory|allocation (failed|size)|invalid string length|maximum size/i.test(message)) kind = "memory";
  return { kind, message, line: lineOf(error) };
}
