// Turns text into running code, under a policy that allows no `eval`.

/** It is kept here, since `isolate` takes it away from the learner's code. */
const importScript = self.importScripts.bind(self);
const workerAddress = self.location.href;

/** Returns a function with this body. It is strict only if it says so, and its lines count from the first of `body`. */
export function compileFunction(parameters: string[], body: string): (...values: unknown[]) => unknown {
  const script = `self.$evaluated = function (${parameters}) {${body}\n}`;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    importScript(address);
  } finally {
    URL.revokeObjectURL(address);
  }
  return Reflect.get(self, "$evaluated");
}

/** Returns the innermost line of evaluated code in an error's stack, or 0. The only other blob is the worker itself. */
export function lineOf(error: Error): number {
  const frames = [...String(error.stack).matchAll(/(blob:[^\s)]+):(\d+):\d+/g)];
  const evaluated = frames.find(([, address]) => address !== workerAddress);
  return Number(evaluated?.[2] ?? 0);
}
