import type { Failed, Fault } from "../host/contract.ts";

/** An error that knows which fault to report. */
export class FaultError extends Error {
  readonly fault: Fault;

  constructor(kind: Fault["kind"], message = "", line = 0) {
    super(message);
    this.fault = { kind, message, line };
  }
}

/** Returns the reply for a failure that is not the fault of the learner's code. */
export function failure(kind: "dead" | "start" | "download", cause: unknown): Failed {
  if (cause instanceof FaultError) return { type: "fault", fault: cause.fault };
  return { type: "fault", fault: { kind, message: String(cause).slice(0, 300), line: 0 } };
}
