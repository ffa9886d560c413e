// Builds the runners, and talks to them as the page does.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { on } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { build } from "esbuild";

const folder = mkdtempSync(join(tmpdir(), "runners-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

// Code that escapes a runner's limit on memory must fail the test before it harms the machine.
const maxResidentBytes = 3 * 2 ** 30;
setInterval(() => {
  if (process.memoryUsage.rss() < maxResidentBytes) return;
  writeSync(2, "The runner has taken more than 3 GB of memory.\n");
  process.kill(process.pid, "SIGKILL");
}, 20).unref();

/** Bundles a file, and returns the URL of the result. */
export async function bundle(path) {
  const outfile = join(folder, `${path.replace(/\W/g, "")}.mjs`);
  await build({
    entryPoints: [fileURLToPath(new URL(path, import.meta.url))],
    outfile,
    bundle: true,
    format: "esm",
  });
  return pathToFileURL(outfile).href;
}

/** Compiles the wasm of a runner that has one, and returns the URLs of the files that its worker loads. */
export function compile(name) {
  const source = fileURLToPath(new URL(`../${name}`, import.meta.url));
  if (!JSON.parse(readFileSync(join(source, "runner.json"))).wasm) return {};
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  const go = (...args) => execFileSync("go", args, { cwd: source, env, encoding: "utf8" }).trim();
  const wasm = join(folder, `${name}.wasm`);
  go("build", "-modfile=runner.mod", "-ldflags=-s -w", "-o", wasm);
  const support = join(go("env", "GOROOT"), "lib/wasm/wasm_exec.js");
  return { "runner.wasm": pathToFileURL(wasm).href, "wasm_exec.js": pathToFileURL(support).href };
}

/** Starts a bundled worker in a thread. */
export function startThread(url, files = {}) {
  return new Worker(new URL("thread.js", import.meta.url), {
    workerData: { url, files },
    resourceLimits: { maxOldGenerationSizeMb: 2048 },
  });
}

export class Runner {
  #thread;
  #replies;
  #language;
  /** The function that the commands call: the last one that the latest load listed. */
  function;

  /** Builds and starts the runner of a language. */
  static async start(language, folder = language) {
    const runner = new Runner();
    runner.#language = language;
    runner.#thread = startThread(await bundle(`../${folder}/worker.ts`));
    runner.#replies = on(runner.#thread, "message");
    await runner.#next();
    return runner;
  }

  async #next() {
    const { value } = await this.#replies.next();
    return value[0];
  }

  /** Sends a command, and returns its replies joined into one. */
  async ask(command) {
    const limits = { steps: 100_000, builtInSteps: 1e12, millis: 20_000 };
    const defaults = { function: this.function, withLength: false, fresh: false, ...limits };
    this.#thread.postMessage(JSON.stringify({ ...defaults, ...command }));
    const all = { values: [], steps: [], reads: [], output: "" };
    do {
      const { values = [], steps = [], reads = [], output = "", ...rest } = await this.#next();
      all.values.push(...values);
      all.steps.push(...steps);
      all.reads.push(...reads);
      Object.assign(all, rest, { output: all.output + output });
    } while (all.type === "answers");
    return all;
  }

  async load(code, language = this.#language) {
    const reply = await this.ask({ op: "load", language, code, arrays: [] });
    this.function = reply.functions?.at(-1);
    return reply;
  }

  /** Loads code whose functions must all return 1 for [0], and lists them as `Owner.name(parameters):line`. */
  async listAndCall(code, language) {
    const { functions, fault } = await this.load(code, language);
    assert.equal(fault, undefined, code);
    for (const callee of functions) {
      const withLength = callee.parameters.length === 2;
      const { values } = await this.ask({ op: "run", function: callee, withLength, arrays: [[0]] });
      assert.deepEqual(values, ["1"], code);
    }
    return functions.map((f) => `${f.owner && `${f.owner}.`}${f.name}(${f.parameters}):${f.line}`).join(" ");
  }

  run(...arrays) {
    return this.ask({ op: "run", arrays, fresh: true });
  }

  /** Returns the trace on an array, with each event as a line of text. */
  async trace(nums, steps = 100) {
    const reply = await this.ask({ op: "trace", arrays: [nums], steps });
    const [trace] = reply.traces;
    return { ...trace, lines: trace.events.map(summary) };
  }

  close() {
    return this.#thread.terminate();
  }
}

/** Writes an assigned variable as `name=text`, one that came into view as `name:text`, and a gone one as `-name`. */
function summary({ line, depth, kind, text, values, set = [], unset = [], reads, print }) {
  const variables = set.map((variable) => `${variable.name}${variable.assigned ? "=" : ":"}${variable.text}`);
  const parts = [
    ">".repeat(depth) + line,
    kind,
    text,
    values && `(${values})`,
    ...variables,
    ...unset.map((name) => `-${name}`),
  ];
  return [...parts, reads && `read ${reads}`, print && `print ${print.trim()}`].filter(Boolean).join(" ");
}
