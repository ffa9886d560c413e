// Turns a learner's Java into a program for the JavaScript runner.

import type { Fault, Load } from "../host/contract.ts";
import { depth } from "../javascript/depth.ts";
import { compileFunction, lineOf } from "../javascript/evaluate.ts";
import { faultOf as engineFault } from "../javascript/faults.ts";
import { memory } from "../javascript/memory/budget.ts";
import type { Meter } from "../javascript/meter.ts";
import type { Hooks, Language, Program, Started } from "../javascript/program.ts";
import { FaultError } from "../shared/fault.ts";
import { sourceLines, Unit } from "./body.ts";
import { allClasses, collectClasses } from "./classes.ts";
import { solutionsIn } from "./entries.ts";
import { checkHeads } from "./heads.ts";
import { checkImport } from "./imports.ts";
import { findSupertypes, translateClass } from "./members.ts";
import { JavaException } from "./runtime/exceptions.ts";
import { describe, show } from "./show.ts";
import { parse } from "./tree.ts";

type Call = (nums: unknown, length: unknown) => unknown;
type Exports = [statics: () => unknown[], ...calls: Call[]];

export const java: Language = { compile, faultOf, values: { show, describe } };

/** Most commands ask for the program of the one before, whose code the engine has optimised by then. */
let latest: { key: string; program: Program } | undefined;

function compile({ code }: Load, dropped: number, traced: boolean): Program {
  const key = `${dropped} ${traced} ${code}`;
  if (latest?.key !== key) latest = { key, program: translate(code, dropped, traced) };
  return latest.program;
}

function translate(code: string, dropped: number, traced: boolean): Program {
  const { members, imports } = parse(code);
  const { top, repeats } = collectClasses(members, imports, dropped);
  const classes = allClasses(top);
  const unit = new Unit(imports, traced);
  for (const line of imports) unit.verify(() => checkImport(line));
  for (const owner of classes) findSupertypes(owner);
  for (const owner of classes) checkHeads(unit, owner);
  const definitions = classes.map((owner) => translateClass(unit, owner)).join("");
  const solutions = classes.flatMap((owner) => solutionsIn(unit, owner));
  const statics = `function $statics(){return [${classes.map(({ id }) => `${id}.statics`)}]}`;
  const translation = `${definitions}${statics}return [$statics,${solutions.map((solution) => solution.code)}]`;
  const hooks = ["$step", "$print", "$trace", "$memory", "$depth", ...unit.links.values()];
  const topLevel = compileFunction(hooks, translation, sourceLines(translation));

  // Each start has its own static fields.
  function start({ step, print, recorder }: Hooks): Started {
    const [variables, ...calls] = topLevel(step, print, recorder, memory, depth, ...unit.links.keys()) as Exports;
    const entries = solutions.map(({ code: _code, ...info }, i) => {
      const call: Call = (nums, length) => {
        if (info.parameters.length > 1 && length === undefined) throw new FaultError("missing");
        return calls[i]?.(nums, length);
      };
      return { ...info, call };
    });
    return { entries, variables };
  }
  return { repeats: repeats.length, start, unchecked: unit.unchecked, duplicateLine: repeats.at(-1)?.line };
}

/** Says what a thrown value means. */
function faultOf(error: unknown, meter: Meter): Fault {
  if (error instanceof FaultError) return { ...error.fault, line: error.fault.line || lineOf(error) };
  if (error instanceof JavaException) {
    return { kind: "exception", message: error.toString().slice(0, 300), line: lineOf(error.origin) };
  }
  const fault = engineFault(error, meter);
  // Any other error of the engine's is a flaw in the translation, and no verdict on the code.
  if (fault.kind === "exception")
    return { ...fault, kind: "unsupported", message: "something that was not translated" };
  return { ...fault, message: "" };
}
