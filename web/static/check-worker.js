// Runs a learner's JavaScript or TypeScript away from the page. The commands and replies are those of
// docs/runners.md. It serves one `load`. Counting, tracing and TypeScript need the tools, which a build may lack.

/**
 * @typedef {typeof import("../code/javascript/prepare.ts")} Tools
 * @typedef {{op: "load", code: string, language: string, tools?: string, unavailable?: string}} Load
 * @typedef {{op: "run" | "trace", arrays: number[][], steps: number, millis: number, timed?: boolean}} Run
 * @typedef {{kind: string, message: string, line: number}} Fault
 * @typedef {{name: string, arity: number, solve: (nums: number[]) => unknown}} Entry
 */

const maxOutput = 2000;
const resultWidth = 40;
/** These limit the top level, and the steps of a trace that make no events. */
const spareSteps = 1e6;
const loadMillis = 500;
/** The names of a solution and their tasks, from the most to the least telling. */
const knownNames = [
  { form: /^can_?jump$/i, task: "canJump" },
  { form: /^jump$/i, task: "jump" },
  { form: /^min(imum)?_?(number_?of_?)?jumps?$/i, task: "jump" },
  { form: /^can_?(jump|reach)/i, task: "canJump" },
  { form: /^jump_?(game)?_?(2|ii)$/i, task: "jump" },
];

const post = self.postMessage.bind(self);
const now = performance.now.bind(performance);

/** @type {Tools | undefined} */
let tools;
/** @type {InstanceType<Tools["Meter"]> | undefined} */
let meter;
/** @type {Load} */
let loaded;
/** @type {Entry} */
let entry;
/** The addresses of the learner's code, by which a stack trace names it. @type {string[]} */
const sources = [];
let output = { text: "", room: maxOutput, cut: false };

/** A fault that is no error of the learner's code. */
class Refusal extends Error {}

// The worker's policy forbids the network. A host may send no policy, so the means are removed as well.
const forbidden = `fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource importScripts Worker caches
  indexedDB BroadcastChannel navigator FontFace fonts Notification postMessage close`.split(/\s+/);
for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
  for (const name of forbidden) Reflect.deleteProperty(scope, name);
}
for (const name of Object.keys(console)) {
  Reflect.set(console, name, /^(log|info|warn|error|debug|table|dir)$/.test(name) ? log : () => {});
}
// A demo's timers and promises may fail later, which is not the death of the worker.
self.addEventListener("error", (event) => event.preventDefault());
self.addEventListener("unhandledrejection", (event) => event.preventDefault());

self.addEventListener("message", async (/** @type {MessageEvent<Load | Run>} */ { data: command }) => {
  output = { text: "", room: maxOutput, cut: false };
  try {
    if (command.op === "load") await load(command);
    else if (command.op === "trace") await trace(command);
    else for (const nums of command.arrays) run(nums, command);
  } catch (error) {
    reply({ type: "fault", fault: faultOf(error) });
  }
});

/** @param {Load} command */
async function load(command) {
  loaded = { ...command, code: withoutModuleSyntax(command.code) };
  if (command.tools) tools = await import(command.tools).catch(() => undefined);
  if (!tools && command.language === "typescript") throw new Refusal(command.unavailable ?? "download");
  meter = tools && new tools.Meter();
  meter?.watchArrays();
  entry = await evaluate(tools?.prepare(loaded.code, loaded.language, false).body ?? withGlobals(loaded.code));
  reply({ type: "loaded", task: knownNames[rank(entry)]?.task ?? "canJump", counted: Boolean(meter) });
}

/** @param {number[]} nums @param {Run} command */
function run(nums, { steps, millis, timed }) {
  const solve = (/** @type {number[]} */ copy) => call(entry, copy, steps, millis);
  const started = now();
  const value = show(solve([...nums]), resultWidth);
  const counted = meter?.steps ?? 0;
  reply({ type: "answers", values: [value], steps: [counted], millis: timed ? [time(solve, nums, started)] : [] });
}

/** @param {Run} command */
async function trace({ arrays: [nums = []], steps, millis }) {
  if (!tools || !meter) throw new Refusal(loaded.unavailable ?? "download");
  const { body, indices } = tools.prepare(loaded.code, loaded.language, true);
  const recorder = new tools.Recorder(meter, steps, show, takeOutput);
  const traced = await evaluate(body, recorder);
  // What the top level prints was already reported by the load command.
  output = { text: "", room: maxOutput, cut: false };
  const recording = { type: "trace", events: recorder.events, indices };
  try {
    reply({ ...recording, value: show(call(traced, recorder.start(nums), spareSteps, millis), resultWidth) });
  } catch (error) {
    reply({ ...recording, fault: faultOf(error) });
  }
}

/** @param {Entry} callee @param {number[]} nums @param {number} steps @param {number} millis */
function call(callee, nums, steps, millis) {
  meter?.start(steps, millis);
  const value = callee.solve(nums);
  if (meter?.limit) throw meter.limit;
  return value;
}

/**
 * Returns the best mean time of a call, given when a first one started. The clock is coarse, so batches double until
 * one is long enough to measure.
 * @param {Entry["solve"]} solve @param {number[]} nums @param {number} started
 */
function time(solve, nums, started) {
  let latest = now() - started;
  const means = [];
  for (let size = 1; now() - started < 30; ) {
    const copies = Array.from({ length: size }, () => [...nums]);
    const before = now();
    for (const copy of copies) solve(copy);
    const elapsed = now() - before;
    latest = elapsed / size;
    if (elapsed < 3) size *= 2;
    else means.push(latest);
  }
  return means.length > 0 ? Math.min(...means) : latest;
}

/** Turns imports and exports into plain statements on the same lines. @param {string} code */
function withoutModuleSyntax(code) {
  const lineBreaks = (/** @type {string} */ text) => text.replace(/[^\n]/g, "");
  return code
    .replace(/^#!.*/, "")
    .replace(/^[ \t]*import\s*(?:([\w$\s,*{}]+?)\s*from\s*)?(["'].*?["'])/gm, (all, clause = "", path) => {
      const names = /** @type {string} */ (clause).match(/[\w$]+(?=\s*(,|}|$))/g) ?? [];
      return names.map((name) => `var ${name} = require(${path});`).join("") + lineBreaks(all);
    })
    .replace(/(?<=^|[;}])[ \t]*export\s*(type\s*)?\{[^}]*\}/gm, (all) => `;${lineBreaks(all)}`)
    .replace(/(?<=^|[;}])[ \t]*export +(default +)?(?=(async +)?(function|class) +[\w$])/gm, "")
    .replace(/(?<=^|[;}])[ \t]*export +(default\b|=)/gm, ";module.exports.default =")
    .replace(/(?<=^|[;}])[ \t]*export +(?=[a-z])/gm, "");
}

/** Declares what looks like an implicit global, since a module is strict. @param {string} code */
function withGlobals(code) {
  const declared = new Set(code.match(/(?<=\b(?:let|const|class)\s+)[\w$]+/g));
  for (const name of code.match(/[a-z_$][\w$]*(?=\s*=[^=>]|\s+(?:of|in)\s)/gi) ?? []) {
    if (!declared.has(name) && !(name in self)) Reflect.set(self, name, undefined);
  }
  return code;
}

/** Stands in for `require`. Assertions do nothing, and any other module fails once it is used. @param {string} path */
function requireStub(path) {
  /** @type {() => void} */
  const stub = new Proxy(() => {}, {
    get: () => stub,
    apply: () => {
      if (!path.includes("assert")) throw new Error(`Cannot find module '${path}'`);
    },
  });
  return stub;
}

/**
 * Runs the top level of the code, and returns the function to check.
 * @param {string} body @param {unknown} [recorder]
 */
async function evaluate(body, recorder) {
  // Getters reach the top-level names even if a demo throws. Each word is tried, and the last to be defined comes last.
  const words = loaded.code.match(
    /(?<=\b(?:function\*?|class|var|let|const)\s+)[a-z_$][\w$]*|[a-z_$][\w$]*(?=\s*=[^=>])/gi,
  );
  const names = [...new Set(words?.reverse())].reverse().filter(isVariableName);
  const head = `export default async function ($expose, $step, $made, $trace) {return (async () => {`;
  const getters = `$expose({${names.map((name) => `${name}: () => ${name}`)}});`;
  const source = URL.createObjectURL(new Blob([head, getters, body, "\n})()}"], { type: "text/javascript" }));
  sources.push(source);
  const module = { exports: {} };
  Object.assign(self, { module, exports: module.exports, require: requireStub });
  const { default: topLevel } = await import(source);

  /** @type {Record<string, () => unknown>} */
  let scope = {};
  const expose = (/** @type {typeof scope} */ exposed) => {
    scope = exposed;
  };
  meter?.start(spareSteps, loadMillis);
  const failures = await topLevel.call(module.exports, expose, meter?.step, meter?.made, recorder).then(
    () => [],
    (/** @type {unknown} */ error) => [error],
  );
  meter?.start(spareSteps, loadMillis);
  const found = choose(Object.entries({ exports: () => module.exports, ...scope }).flatMap(entriesOf));
  // The tools let a demo fail by itself, so with them a failure belongs to the solution.
  if (failures.length > 0 && (tools || !found)) throw failures[0];
  if (!found) throw new Refusal("missing");
  return found;
}

/** Reports whether a word, which may come from a comment, can name a variable. @param {string} word */
function isVariableName(word) {
  const reserved = `await break case catch class const continue debugger default delete do else enum export exports
    extends false finally for function if implements import in instanceof interface let new null package private protected
    public return static super switch this throw true try typeof var void while with yield`;
  return !reserved.split(/\s+/).includes(word);
}

/**
 * Returns the functions that a top-level name leads to: itself, or the methods of its class or object.
 * @param {[string, () => unknown]} variable
 * @returns {Entry[]}
 */
function entriesOf([name, get]) {
  let value;
  try {
    value = get();
  } catch {
    return [];
  }
  if (Object(value) !== value || value === self || Array.isArray(value) || ArrayBuffer.isView(value)) return [];
  const holder = /** @type {object} */ (value);
  const members = methodsOf(holder, () => holder);
  if (typeof value !== "function") {
    const exported = name === "exports" ? Reflect.get(holder, "default") : undefined;
    return [...members.filter((member) => member.name !== "default"), ...entriesOf(["", () => exported])];
  }
  const callee = value;
  const text = Function.prototype.toString.call(callee);
  if (text.endsWith("[native code] }")) return [];
  const methods = methodsOf(callee.prototype ?? {}, () => Reflect.construct(callee, []));
  if (methods.length > 0 || text.startsWith("class")) return [...members, ...methods];
  const solve = (/** @type {number[]} */ nums) => callee.apply({}, argumentsFor(callee, nums));
  return [{ name: name === "exports" || !name ? callee.name : name, arity: arityOf(callee), solve }];
}

/** @param {object} holder @param {() => object} receiver @returns {Entry[]} */
function methodsOf(holder, receiver) {
  return Object.entries(Object.getOwnPropertyDescriptors(holder))
    .filter(([name, { value }]) => typeof value === "function" && name !== "constructor")
    .flatMap(([name, { value }]) => {
      if (/^class\b/.test(Function.prototype.toString.call(value))) return entriesOf([name, () => value]);
      return [{ name, arity: arityOf(value), solve: (nums) => value.apply(receiver(), argumentsFor(value, nums)) }];
    });
}

/** Returns how many arguments a function needs besides the length, which some judges pass. @param {Function} callee */
function arityOf(callee) {
  const takesLength = callee.length === 2 && /^[^)]*,\s*(n|size|length|numsSize)\s*\)/i.test(String(callee));
  return takesLength ? 1 : callee.length;
}

/** @param {Function} callee @param {number[]} nums */
function argumentsFor(callee, nums) {
  return callee.length === 2 && arityOf(callee) === 1 ? [nums, nums.length] : [nums];
}

/** Returns the place of an entry's name among the known ones, or -1. @param {Entry} candidate */
function rank({ name }) {
  return knownNames.findIndex(({ form }) => form.test(name));
}

/** Returns the last of the best named entries, or else the only one that takes one array. @param {Entry[]} entries */
function choose(entries) {
  const named = entries.filter((candidate) => rank(candidate) >= 0).sort((a, b) => rank(b) - rank(a));
  const fitting = entries.filter(({ name, arity }) => arity === 1 && !name.startsWith("_"));
  const sole = new Set(fitting.map(({ name }) => name)).size === 1 ? fitting.at(-1) : undefined;
  return named.findLast((candidate) => candidate.arity <= 1 || rank(candidate) === 0) ?? sole ?? named.at(-1);
}

/** @param {unknown} error @returns {Fault} */
function faultOf(error) {
  if (error instanceof Refusal) return { kind: error.message, message: "", line: 0 };
  if (meter?.limit) return { kind: "limit", message: "", line: lineOf(meter.limit) };
  if (!(error instanceof Error)) return { kind: "exception", message: `Uncaught ${show(error, 60)}`, line: 0 };
  const message = `${error.name}: ${error.message}`.slice(0, 300);
  let kind = error instanceof SyntaxError && !entry ? "syntax" : "exception";
  if (/call stack|too much recursion/i.test(message)) kind = "overflow";
  if (/out of memory|allocation (failed|size)|invalid string length|maximum size/i.test(message)) kind = "memory";
  return { kind, message, line: Math.min(lineOf(error), loaded.code.split("\n").length) };
}

/** Returns the learner's innermost line in an error, or 0. @param {Error} error */
function lineOf(error) {
  for (const [, address = "", line] of String(error.stack).matchAll(/(blob:[^\s)]+):(\d+):\d+/g)) {
    if (sources.includes(address)) return Number(line);
  }
  if (!(error instanceof SyntaxError)) return 0;
  if ("line" in error) return Number(error.line);
  // The engine tells the line of a syntax error only to a listener.
  let line = 0;
  self.addEventListener("error", (event) => (line = sources.includes(event.filename) ? event.lineno : 0), {
    once: true,
  });
  self.reportError(error);
  return line;
}

/** Returns a value as a console prints it, cut to a width. @param {unknown} value @param {number} width @returns {string} */
function show(value, width) {
  if (width <= 0) return "…";
  /** @template T @param {Iterable<T>} items @param {(item: T, room: number) => string} showItem */
  const join = (items, showItem) => {
    let text = "";
    for (const item of items) {
      text += (text && ", ") + showItem(item, width - text.length - 1);
      if (text.length > width) break;
    }
    return text;
  };
  const pair = (/** @type {[unknown, unknown]} */ [key, item], /** @type {number} */ room) =>
    `${typeof key === "string" ? key : show(key, room)}: ${show(item, room)}`;
  let text;
  if (typeof value === "string") text = JSON.stringify(value.slice(0, width));
  else if (typeof value === "bigint") text = `${value}n`;
  else if (typeof value === "function") text = "a function";
  else if (typeof value !== "object" || value === null || value instanceof Error) text = String(value);
  else if (value instanceof Promise) text = "a promise";
  else if (value instanceof Map) text = `Map {${join(value, pair)}}`;
  else if (value instanceof Set) text = `Set {${join(value, show)}}`;
  else if (Array.isArray(value) || ArrayBuffer.isView(value))
    text = `[${join(Array.prototype.values.call(value), show)}]`;
  else text = `{${join(Object.entries(value), pair)}}`;
  return text.length > width ? `${text.slice(0, width - 1)}…` : text;
}

/** Keeps the start of what a command prints. @param {unknown[]} values */
function log(...values) {
  if (output.room < 0) return;
  const text = `${values.map((value) => (typeof value === "string" ? value : show(value, 200))).join(" ")}\n`;
  output.text += text.slice(0, output.room);
  output.room -= text.length;
  output.cut = output.room < 0;
}

function takeOutput() {
  const { text } = output;
  output.text = "";
  return text;
}

/** @param {object} message */
function reply(message) {
  post({ ...message, ...(output.text && { output: takeOutput() }), ...(output.cut && { outputCut: true }) });
  output.cut = false;
}
