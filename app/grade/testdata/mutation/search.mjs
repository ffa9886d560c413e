// Reads the jobs of mutation_test.go from standard input, and prints for each an array that its code fails, or null.

import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

/** Returns the fewest jumps by trying every jump, or -1. */
function fewestJumps(nums) {
  const jumps = nums.map((_, i) => (i === 0 ? 0 : Infinity));
  for (const [from, value] of nums.entries()) {
    const last = Math.min(from + value, nums.length - 1);
    for (let to = from + 1; to <= last; to++) jumps[to] = Math.min(jumps[to], jumps[from] + 1);
  }
  return Number.isFinite(jumps.at(-1)) ? jumps.at(-1) : -1;
}

let state = 2027;
function below(bound) {
  state = (state * 48271) % 2147483647;
  return state % bound;
}

/** Returns an array with a random share of zeros and a random largest value. */
function randomArray(length, top) {
  const zeros = below(95);
  return Array.from({ length }, () => (below(100) < zeros ? 0 : 1 + below(top)));
}

/** Raises a cell shortly before each wall until it just gets past, so that few routes are left. */
function opened(nums, top) {
  let far = 0;
  for (let i = 0; i < nums.length - 1; i++) {
    far = Math.max(far, i + nums[i]);
    if (far > i) continue;
    const from = Math.max(0, i - below(top));
    nums[from] = i - from + 1 + below(3);
    far = from + nums[from];
  }
  return nums;
}

function* arrays() {
  for (let k = 0; k < 30_000; k++) yield randomArray(1 + below(12), 2 + below(8));
  for (let k = 0; k < 30_000; k++) yield opened(randomArray(2 + below(60), 2 + below(12)), 2 + below(25));
  for (let k = 0; k < 300; k++) yield opened(randomArray(100 + below(900), 1 + below(20)), 1 + below(900));
  for (let k = 0; k < 20; k++) yield opened(randomArray(10_000 - below(50), 1 + below(2)), 1 + below(2));
}

const cases = [...arrays()].map((nums) => ({ nums, jumps: fewestJumps(nums) }));

function search({ code, function: name, counts, maxCells, suspect }) {
  if (maxCells === 0) return null;
  const solve = new Function(`${code}\nreturn ${name};`)();
  const fails = ({ nums, jumps }) => {
    if (counts && jumps < 0) return false;
    try {
      const value = solve([...nums]);
      return counts ? value !== jumps : ![value, Number(value)].includes(Number(jumps >= 0));
    } catch {
      return true;
    }
  };
  const tried = suspect ? [{ nums: suspect, jumps: fewestJumps(suspect) }] : cases;
  return tried.find((each) => each.nums.length <= maxCells && fails(each))?.nums ?? null;
}

// Code that never ends fails the test, since the judge has let it pass.
const limited = (job) => runInNewContext("search(job)", { search, job }, { timeout: 60_000 });
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(limited)));
