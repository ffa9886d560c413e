// Rewrites a learner's JavaScript or TypeScript so that it can be counted and traced.
// Every rewrite keeps each line where it is, so the engine's line numbers are the learner's.

import type { Load } from "../host/contract.ts";
import { addSteps } from "./count.ts";
import { depth } from "./depth.ts";
import { entriesIn } from "./entry.ts";
import { compileFunction } from "./evaluate.ts";
import { faultOf } from "./faults.ts";
import { memoryHooks } from "./memory/operators.ts";
import { removeModuleSyntax, requireStub } from "./modules.ts";
import type { Hooks, Language, Program, Started } from "./program.ts";
import { dropRepeats } from "./repeats.ts";
import { show } from "./show.ts";
import { parseLoosely, stripTypes } from "./syntax.ts";
import { exposeTopLevel, loosenTopLevel } from "./toplevel.ts";
import { addEvents } from "./tracing.ts";
import { describe, type Scope, valueIn } from "./values.ts";

export const javascript: Language = { compile, faultOf, values: { show, describe } };

const hooks = { ...memoryHooks, $depth: depth };

function compile({ code, language }: Load, dropped: number, traced: boolean): Program {
  const script = removeModuleSyntax(stripTypes(code.replace(/^#!.*/, ""), language));
  const { plain, repeats } = dropRepeats(script, dropped);
  const body = exposeTopLevel(parseLoosely(plain)) + addSteps(loosenTopLevel(traced ? addEvents(plain) : plain));
  const parameters = ["$expose", "$step", "$trace", "module", "exports", "require", ...Object.keys(hooks)];
  const topLevel = compileFunction(parameters, body);

  // Each start has its own top-level variables, and shares only the built-in objects.
  function start({ step, recorder }: Hooks): Started {
    const module = { exports: {} };
    const scope: Scope = { exports: () => module.exports };
    const expose = (names: Scope) => Object.assign(scope, names);
    const given = [expose, step, recorder, module, module.exports, requireStub, ...Object.values(hooks)];
    topLevel.apply(module.exports, given);
    const variables = () => Object.keys(scope).map((name) => valueIn(scope, name));
    return { entries: entriesIn(scope, body), variables };
  }
  return { repeats, start };
}
