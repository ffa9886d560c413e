// Builds the runners, and talks to them as the page does.

import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { build } from "esbuild";

const folder = mkdtempSync(join(tmpdir(), "runners-"));
after(() => rmSync(folder, { recursive: true }));

/** Bundles a file, and returns the URL of the result. */
export async function bundle(path) {
  const outfile = join(folder, `${path.replace(/\W/g, "")}.mjs`);
  const pyodide = { path: new URL("../node_modules/pyodide/pyodide.mjs", import.meta.url).href, external: true };
  await build({
    entryPoints: [fileURLToPath(new URL(path, import.meta.url))],
    outfile,
    bundle: true,
    format: "esm",
    loader: { ".py": "text" },
    plugins: [{ name: "pyodide", setup: (hooks) => hooks.onResolve({ filter: /pyodide\.mjs$/ }, () => pyodide) }],
  });
  return pathToFileURL(outfile).href;
}

export class Runner {
  #thread;

  constructor(url) {
    this.#thread = new Worker(new URL("thread.js", import.meta.url), { workerData: url });
  }

  async next() {
    const [reply] = await once(this.#thread, "message");
    return reply;
  }

  /** Sends a command that has one reply, and returns that. */
  ask(command) {
    this.#thread.postMessage(command);
    return this.next();
  }

  run(nums) {
    return this.ask({ op: "run", arrays: [nums], steps: 100_000, millis: 5000 });
  }

  /** Returns the trace on an array, with each event as a line of text. */
  async trace(nums, steps = 100) {
    const reply = await this.ask({ op: "trace", arrays: [nums], steps, millis: 5000 });
    return { ...reply, lines: reply.events.map(summary) };
  }

  close() {
    return this.#thread.terminate();
  }
}

/** Writes an assigned variable as `name=text`, one that only came into view as `name:text`, and a gone one as `-name`. */
function summary({ line, depth, kind, text, set = [], unset = [], reads, print }) {
  const variables = set.map((variable) => `${variable.name}${variable.assigned ? "=" : ":"}${variable.text}`);
  const parts = [">".repeat(depth) + line, kind, text, ...variables, ...unset.map((name) => `-${name}`)];
  return [...parts, reads && `read ${reads}`, print && `print ${print.trim()}`].filter(Boolean).join(" ");
}
