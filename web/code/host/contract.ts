// What Go and a worker say to each other through the host. app/grade/runner is Go's side of it.
//
// A trace has events only for the learner's own named functions. A comprehension, a lambda or a callback that is one
// expression is part of its line. The variables are those that the innermost call can see: its own, its enclosing
// functions', the fields of its object, and the code's globals that a function mentions. Functions, classes and
// modules are left out, and so is the array until the code changes it.

/** Go sends a command only after the previous one has had its last reply. */
export type Command = Load | Run | Survey | Try | Profile | Trace;

/** Takes the code for the commands that follow, and lists its functions. Go chooses among them. */
export interface Load {
  op: "load";
  code: string;
  language: string;
}

/** A public function or method of the learner's. */
export interface FunctionInfo {
  name: string;
  /** Its class or object, or "". */
  owner: string;
  line: number;
  /** The names of those that have no default value. */
  parameters: string[];
  /** Code may define a name twice. This many of its last repeated definitions must go for this function to exist. */
  dropped: number;
  /** Why a judge could not call this method, though the runner can. */
  obstacle?: "private" | "noSelf" | "" | undefined;
}

/** What the other commands share. Each call gets a copy of its array, and a method a new instance, as on a judge. */
export interface Calls {
  function: FunctionInfo;
  /** The array's length is a second argument. */
  withLength: boolean;
  arrays: number[][];
  /** The limit of each call. A step is one turn of a loop or one call of a function, in the learner's code. */
  steps: number;
  /** The limit on the steps of built-ins. One that goes through a list takes a step for each entry. */
  builtInSteps: number;
  millis: number;
}

/** Calls the function on each array, up to the first fault. With `fresh`, the top level runs again first. */
export type Run = Calls & { op: "run"; fresh: boolean };

/**
 * Makes each call as if it were the first, notes the cells that it reads, and goes on after a fault.
 * Only `memory` and `timeout` end it.
 */
export type Survey = Calls & { op: "survey" };

/**
 * Runs edited forms of the code. The value of each is its results up to the first fault, joined by tabs.
 * Only `timeout` ends the command.
 */
export type Try = Calls & { op: "try"; variants: string[] };

/** Counts the steps of one call by line. */
export type Profile = Calls & { op: "profile" };

/** Records at most `steps` events of each call, which it makes as if it were the first. `memory` and `timeout` end it. */
export type Trace = Calls & { op: "trace" };

export type Reply = Printed & Wear & (Download | Ready | Loaded | Answers | Measured | Traced | Failed);

/** What was printed since the previous reply. A command gives 2,000 characters at most, and says once if it cut any. */
export interface Printed {
  output?: string;
  outputCut?: boolean;
}

/** A worker that is kept from one `load` to the next can ask to be replaced before the next. */
export type Wear = { worn?: boolean };

/** The host is fetching the runtime. Both numbers are bytes. */
export type Download = { type: "download"; received: number; total: number };

/** A worker says this once, when it has started. The host says it before it passes on each `load`. */
export type Ready = { type: "ready" };

/** Ends a `load`. */
export interface Loaded {
  type: "loaded";
  functions: FunctionInfo[];
  /** The first place that a compiler would check, and that the runner could not. Its kind is `unsupported`. */
  unchecked?: Fault | undefined;
  /** A line that repeats a definition, if a compiler would reject that. */
  duplicateLine?: number | undefined;
}

/** Results of a `run`, a `survey` or a `try`. They come in parts, some thirty a second, and the last is `done`. */
export interface Answers {
  type: "answers" | "done";
  /** As the language prints them, cut to 40 characters: `True`, `undefined`, `3`, `"yes"`. A failed call gives "". */
  values: string[];
  /** Those of the code and of its built-ins together. */
  steps: number[];
  /** In a `survey`, every cell whose value the call may have seen. */
  reads: number[][];
  /** The first line that took from the front of a list, or 0. That takes no steps. */
  frontLine: number;
  /** One of the calls returned although it repeated an open call, so the code keeps its state elsewhere. */
  repeats?: boolean;
}

/** Ends a `profile`, with the steps at the index of each line. Those of its built-ins may be a little off. */
export type Measured = { type: "measured"; lines: number[]; builtInLines: number[] };

/** Ends a `trace`. */
export type Traced = { type: "trace"; traces: CallTrace[] };

/** Has either a value or a fault. A call that reaches its limit keeps its events. */
export interface CallTrace {
  events: TraceEvent[];
  /** The first twenty. */
  incidents: Incident[];
  value?: string;
  fault?: Fault;
}

/** Something inside a line that no event shows. The call may go on after it. */
export interface Incident {
  kind:
    | "index" // The line asked `list`, which had `length` entries, for one that it lacks.
    | "wrap"; // The result of some arithmetic did not fit its type, and became `result`.
  line: number;
  /** The number of events before it. */
  event: number;
  /** As the code has it: `best[i + 1]`, `steps + 1`. */
  expression: string;
  /** The index, or the arithmetic with its operands' values: `2147483647 + 1`. */
  values: string;
  list?: string;
  length?: number;
  result?: string;
}

/** Ends any command. In a `run`, the fault is about the first array without a result. */
export type Failed = { type: "fault"; fault: Fault };

/** After every fault but the last three, code that has been loaded can be run again. */
export interface Fault {
  kind:
    | "syntax" // The code does not parse, or in Java does not compile.
    | "unsupported" // It uses what the message names, which the runner cannot run exactly.
    | "missing" // It lacks the function to call.
    | "exception" // It raised one, whose type and text are the message.
    | "overflow" // Its calls nest too deeply.
    | "memory" // It ran out of memory.
    | "limit" // It used up its steps, which it cannot catch.
    | "timeout" // It used up its time, which may be the fault of the device.
    | "dead" // The worker died. The host starts another for the next `load`.
    | "start" // The runtime did not start.
    | "download"; // The runtime could not be fetched.
  message: string;
  /** It counts from 1 in the learner's code, and is 0 if no line is at fault. An overflow has a recursive call's. */
  line: number;
  /** Of an overflow: the most calls of one function that were open. */
  depth?: number;
  /** Of an overflow: a call was seen to have the same function and arguments as an open one. */
  repeats?: boolean;
}

/** The state just after a line has run, or after a call has been entered. */
export interface TraceEvent {
  /** That of a loop comes again for each turn, and once more when the loop ends. */
  line: number;
  /** The number of open calls, from 1. A `return` still counts its own. */
  depth: number;
  kind?:
    | "call" // A function was entered, and `text` is the call with its whole-number arguments: `reach(3)`.
    | "return" // The line returned `text`.
    | "fall" // The function reached its end without a return, and gave `text`.
    | "cached" // A cache answered the call `text` with `values`, and the function did not run.
    | "callback" // A return from a callback, which has no `call` and runs at the depth of its caller.
    | "test" // The line's condition was `text`, which is `true` or `false`.
    | "end"; // The line's `for` loop has no more turns.
  text?: string;
  /** Of a test: the condition, `i > far`, and the same with the values that it had, `2 > 1`. */
  condition?: string;
  values?: string;
  /** The variables that differ from those of the previous event, and the names that have gone. */
  set?: Variable[];
  unset?: string[];
  /** The cells of the array that the line read. */
  reads?: number[];
  print?: string;
}

export interface Variable {
  name: string;
  /** The value as the language prints it, cut to 60 characters. */
  text: string;
  /** This line changed it. It is absent if the value differs only because another call is now the innermost. */
  assigned?: boolean;
  /** It is the array, which the code has changed. */
  input?: boolean;
  /** Any sequence is a `list`. A collection of more than 256 entries has no `keys` and no `items`. */
  kind?: "list" | "set" | "map";
  /** The keys of a set or a map, if all are whole numbers. */
  keys?: number[];
  /** The entries of a list or the values of a map, each cut to 12 characters, joined by tabs. */
  items?: string;
}
