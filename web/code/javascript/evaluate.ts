// Turns text into running code, under a policy that allows no `eval`.

/** It is kept here, since `isolate` takes it away from the learner's code. */
const importScript = self.importScripts.bind(self);

/** For each script that has been evaluated, by its address: what gives the learner's line for one of its own. */
const sourceLines = new Map<string, (line: number) => number>();

/** Returns a function with this body. It is strict only if it says so, and its lines count from the first of `body`. */
export function compileFunction(
  parameters: string[],
  body: string,
  sourceLine = (line: number) => line,
): (...values: unknown[]) => unknown {
  const script = `self.$evaluated = function (${parameters}) {${body}\n}`;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  sourceLines.set(address, sourceLine);
  try {
    importScript(address);
  } finally {
    URL.revokeObjectURL(address);
  }
  return Reflect.get(self, "$evaluated");
}

/** Yields the learner's lines in an error's stack, from the innermost. */
export function* linesOf(error: Error): Generator<number> {
  for (const [, address = "", line] of String(error.stack).matchAll(/(blob:[^\s)]+):(\d+):\d+/g)) {
    const sourceLine = sourceLines.get(address);
    if (sourceLine) yield sourceLine(Number(line));
  }
}

/** Returns the learner's innermost line in an error's stack, or 0. */
export function lineOf(error: Error): number {
  const [line = 0] = linesOf(error);
  return line;
}
