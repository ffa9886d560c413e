// Carries out the commands of host/contract.ts, for any language that can be turned into JavaScript.

import type { Answers, Calls, CallTrace, Command, Load, Reply, Run, Try } from "../host/contract.ts";
import { FaultError } from "../shared/fault.ts";
import { isolate, post } from "../shared/isolate.ts";
import { depth } from "./depth.ts";
import { stackFrames } from "./faults.ts";
import { bytesFor } from "./memory/budget.ts";
import { watchAllocations } from "./memory/builtins.ts";
import { KeptSolver } from "./memory/kept.ts";
import { type Limits, Meter, now } from "./meter.ts";
import { Output } from "./output.ts";
import { type Hooks, type Language, load, type Program, type Solver, solverOf, spareLimits } from "./program.ts";
import { seedRandom } from "./random.ts";
import { Recorder } from "./record.ts";
import { resultWidth, watchReads } from "./values.ts";
import { work } from "./work.ts";

/** Results are sent at this interval, and not one by one. */
const sendMillis = 33;

/** Makes this worker the runner of a language. */
export function serve(language: Language): void {
  const runner = new Runner(language);
  isolate();
  // A demo's timers and promises may fail later, which is not the death of the worker.
  self.addEventListener("error", (event) => event.preventDefault());
  self.addEventListener("unhandledrejection", (event) => event.preventDefault());
  self.addEventListener("message", ({ data }: MessageEvent<string>) => runner.handle(JSON.parse(data)));
  post({ type: "ready" });
}

class Runner {
  readonly #language: Language;
  readonly #meter = new Meter();
  readonly #output = new Output();
  #loaded: Load | undefined;
  /** The loaded code, compiled without tracing, by the number of dropped definitions. */
  readonly #programs = new Map<number, Program>();
  /** The function of the latest run, which keeps its state for the next. */
  #current: { key: string; kept: KeptSolver } | undefined;
  #answers = noAnswers();
  #sent = 0;

  constructor(language: Language) {
    this.#language = language;
    this.#output.captureConsole();
    watchAllocations();
    Reflect.set(Error, "stackTraceLimit", stackFrames);
  }

  handle(command: Command): void {
    this.#output.reset();
    this.#sent = now();
    work.frontLine = 0;
    // The runner itself may call the code, if that has replaced a built-in such as `Array.prototype.at`.
    this.#meter.start(spareLimits);
    try {
      this.#reply(this.#carryOut(command));
    } catch (error) {
      this.#reply(this.#takeAnswers("answers"));
      this.#reply({ type: "fault", fault: this.#language.faultOf(error, this.#meter) });
    }
    // A timer or a promise that the code has left behind ends at its first step.
    this.#meter.start({ steps: 0, builtInSteps: 0, millis: 0 });
  }

  #carryOut(command: Command): Reply {
    switch (command.op) {
      case "load":
        this.#loaded = command;
        this.#current = undefined;
        this.#programs.clear();
        seedRandom();
        return load((dropped) => this.#program(dropped), this.#hooks());
      case "run":
        return this.#run(command);
      case "survey":
        return this.#survey(command);
      case "try":
        return this.#try(command);
      case "profile":
        return this.#profile(command, command.arrays[0] ?? []);
      case "trace":
        return this.#trace(command);
    }
  }

  #run(command: Run): Reply {
    if (command.fresh) this.#current = undefined;
    const kept = this.#keptSolver(command);
    for (const nums of command.arrays) {
      const value = this.#callKept(command, kept, nums);
      this.#answers.repeats ||= depth.repeats;
      this.#answer(value);
    }
    return this.#takeAnswers("done");
  }

  #survey(command: Calls): Reply {
    const program = this.#program(command.function.dropped);
    for (const nums of command.arrays) {
      const reads = new Set<number>();
      const watched = watchReads(nums, (cell) => reads.add(cell));
      const [value = ""] = this.#valuesUntilFault(command, () => program, [watched]);
      // Running out of memory takes too long to repeat for each array.
      if (this.#meter.limit?.kind === "memory") throw this.#meter.limit;
      this.#answers.reads.push([...reads]);
      this.#answer(value);
    }
    return this.#takeAnswers("done");
  }

  #try(command: Try): Reply {
    for (const code of command.variants) {
      const copies = command.arrays.map((nums) => [...nums]);
      this.#answer(
        this.#valuesUntilFault(command, () => this.#compile(command.function.dropped, false, code), copies).join("\t"),
      );
    }
    return this.#takeAnswers("done");
  }

  #valuesUntilFault(command: Calls, compile: () => Program, arrays: number[][]): string[] {
    const values = [];
    try {
      const kept = new KeptSolver(() => solverOf(compile(), command, this.#hooks()));
      for (const nums of arrays) values.push(this.#callKept(command, kept, nums));
    } catch {
      // The results so far are all that is asked for, unless the clock has cut them short.
      if (this.#meter.limit?.kind === "timeout") throw this.#meter.limit;
    }
    return values;
  }

  #profile(command: Calls, nums: number[]): Reply {
    const lines: number[] = [];
    const step = (line: number) => {
      lines[line] = (lines[line] ?? 0) + 1;
      this.#meter.step();
    };
    const solver = solverOf(this.#program(command.function.dropped), command, { ...this.#hooks(), step });
    lines.length = 0; // The top level does not count.
    const builtInLines = work.profile(() => {
      try {
        this.#call(command, solver, nums);
      } catch {
        // A call that fails has still run its lines.
      }
    });
    const withoutHoles = (counts: number[]) => Array.from(counts, (count) => count ?? 0);
    return { type: "measured", lines: withoutHoles(lines), builtInLines: withoutHoles(builtInLines) };
  }

  #trace(command: Calls): Reply {
    const program = this.#compile(command.function.dropped, true);
    const traces: CallTrace[] = [];
    for (const nums of command.arrays) {
      const trace = this.#traceCall(command, program, nums);
      traces.push(trace);
      if (trace.fault?.kind === "memory" || trace.fault?.kind === "timeout") break;
    }
    return { type: "trace", traces };
  }

  #traceCall(command: Calls, program: Program, nums: number[]): CallTrace {
    const recorder = new Recorder(this.#meter, command.steps, this.#output, this.#language.values);
    const solver = solverOf(program, command, { ...this.#hooks(), recorder });
    // What the top level prints was already reported by the load command.
    this.#output.reset();
    const { events, incidents } = recorder;
    const limits = { ...spareLimits, millis: command.millis };
    try {
      return { events, incidents, value: this.#call(limits, solver, recorder.start(nums)) };
    } catch (error) {
      return { events, incidents, fault: this.#language.faultOf(error, this.#meter) };
    }
  }

  #hooks(): Hooks {
    return { meter: this.#meter, step: this.#meter.step, print: this.#output.write };
  }

  #program(dropped: number): Program {
    const program = this.#programs.get(dropped) ?? this.#compile(dropped, false);
    this.#programs.set(dropped, program);
    return program;
  }

  #compile(dropped: number, traced: boolean, code = this.#loaded?.code): Program {
    if (!this.#loaded || code === undefined) throw new FaultError("missing");
    return this.#language.compile({ ...this.#loaded, code }, dropped, traced);
  }

  #keptSolver(command: Calls): KeptSolver {
    const key = JSON.stringify(command.function);
    if (this.#current?.key !== key) {
      const program = this.#program(command.function.dropped);
      this.#current = { key, kept: new KeptSolver(() => solverOf(program, command, this.#hooks())) };
      this.#output.reset();
    }
    return this.#current.kept;
  }

  #callKept(command: Calls, kept: KeptSolver, nums: number[]): string {
    kept.prepare();
    const value = this.#call(command, kept.solver, nums, kept.keptBytes);
    kept.allocated += this.#meter.allocated;
    return value;
  }

  #call(limits: Limits, { solve }: Solver, nums: number[], keptBytes = 0): string {
    this.#meter.cells = nums.length;
    const value = this.#meter.run(limits, bytesFor(nums.length) - keptBytes, () => solve(nums));
    if (this.#meter.limit) throw this.#meter.limit;
    return this.#language.values.show(value, resultWidth);
  }

  #answer(value: string): void {
    this.#answers.values.push(value);
    this.#answers.steps.push(this.#meter.steps);
    if (now() - this.#sent > sendMillis) this.#reply(this.#takeAnswers("answers"));
  }

  #takeAnswers(type: Answers["type"]): Answers {
    const answers = { ...this.#answers, type, frontLine: work.frontLine };
    this.#answers = noAnswers();
    this.#sent = now();
    return answers;
  }

  #reply(reply: Reply): void {
    post({ ...reply, ...this.#output.take() });
  }
}

function noAnswers(): Omit<Answers, "type" | "frontLine"> {
  return { values: [], steps: [], reads: [] };
}
