// Runs the jobs of confirm_test.go, from standard input, with nothing of the app's runner.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";

const require = createRequire(new URL("../../../../web/code/", import.meta.url));

function call(solve, nums, watch) {
  const reads = new Set();
  const get = (cells, key) => {
    if (Object.hasOwn(cells, key) && key !== "length") reads.add(Number(key));
    return cells[key];
  };
  let value = "";
  try {
    const watched = () => solve(new Proxy(nums, { get }));
    value = String(watch ? runInNewContext("watched()", { watched }, { timeout: 2000 }) : solve(nums));
  } catch {
    // A call that fails has no value.
  }
  return { value, reads: [...reads].sort((a, b) => a - b) };
}

function run(job) {
  if (job.arrays.length === 0) return [];
  let code = job.code.replace(/^export /gm, "");
  if (job.language === "typescript") code = require("esbuild").transformSync(code, { loader: "ts" }).code;
  const solve = new Function(`${code}\nreturn ${job.function};`)();
  return job.arrays.map((nums) => call(solve, nums, job.watch));
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(run)));
