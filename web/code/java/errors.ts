// The two ways in which a translation ends early.

import { FaultError } from "../shared/fault.ts";

interface Place {
  line: number;
}

/** Ends with an error that javac also gives. Where that is not certain, `refuse` is the one to call. */
export function reject(place: Place, message: string): never {
  throw new FaultError("syntax", message, place.line);
}

/** Ends at something that may be valid Java, and has no exact translation. `construct` follows "it uses". */
export function refuse(place: Place, construct: string): never {
  throw new FaultError("unsupported", construct, place.line);
}

export function isRefusal(error: unknown): error is FaultError {
  return error instanceof FaultError && error.fault.kind === "unsupported";
}
