// The tools that check-worker.js uses to count and trace a learner's JavaScript or TypeScript.
// Every rewrite keeps each line where it is, so the engine's line numbers are the learner's.

import { addSteps } from "./count.ts";
import { findPositions } from "./positions.ts";
import { parse, stripTypes } from "./syntax.ts";
import { loosenTopLevel } from "./toplevel.ts";
import { addEvents } from "./tracing.ts";

export { Meter } from "./meter.ts";
export { Recorder } from "./record.ts";

export interface Prepared {
  /** The body of a function that is given `$step` and `$made`, and `$trace` if it is traced. */
  body: string;
  /** The variables that a traced body uses as positions. */
  indices: string[];
}

/** Rewrites code that has no imports or exports. It throws a SyntaxError with a `line` if the code does not parse. */
export function prepare(code: string, language: string, traced: boolean): Prepared {
  const plain = stripTypes(code, language);
  const body = addSteps(loosenTopLevel(traced ? addEvents(plain) : plain));
  return { body, indices: traced ? findPositions(parse(plain)) : [] };
}
