// Code that allocates without end must get the fault `memory` with its line, and garbage must not.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { Runner } from "./runner.js";

const steps = 3_000_000;
const longest = Array(10_000).fill(1);

/** Loads code and sends it a command, and returns the first reply that has a fault, or else the last. */
async function ask(runner, code, command) {
  const loaded = await runner.load(code);
  return loaded.fault ? loaded : runner.ask({ op: "run", arrays: [[1, 0]], steps, ...command });
}

async function assertOutOfMemory(runner, code, line, command) {
  const reply = await ask(runner, code, command);
  const { fault } = reply.traces?.[0] ?? reply;
  assert.deepEqual([fault?.kind, fault?.line], ["memory", line], JSON.stringify(fault));
}

async function assertFinishes(runner, code, command) {
  const { fault, type } = await ask(runner, code, command);
  assert.deepEqual([fault, type], [undefined, "done"]);
}

const manyCalls = { arrays: Array(3000).fill([1, 0]) };

describe("JavaScript", async () => {
  const runner = await Runner.start("javascript");
  after(() => runner.close());
  const setup = "let q = [1], big = Array(1e5).fill(1), s = 'x,'.repeat(5e4), i = 0";
  const solution = (line) => `function canJump(nums) { ${setup}\n${line}\n}`;
  const endless = "const rows = []; while (true) rows.push(new Int32Array(100000).fill(1))";

  for (const value of [
    "new Int32Array(100000).fill(1)",
    "new ArrayBuffer(1e6)",
    "new WebAssembly.Memory({ initial: 100 })",
    "(q[0] = q[0].slice?.() ?? new Float64Array(1e5))",
    "Float64Array.from(big)",
    "big.with(0, 1)",
    "big.filter(Number)",
    "[big].flat()",
    "[...big]",
    "[...big.entries()]",
    "Array.of(...big.slice(0, 1e4))",
    "new Set(big.keys())",
    "new Map(big.entries())",
    "({ ...big })",
    "Object.entries(big)",
    "structuredClone(big)",
    "JSON.stringify([s])",
    "s.split('')",
    "s.toUpperCase()",
    "s + i++",
    "(1n << 500000n) + BigInt(i++)",
    "Object.assign([], { length: 1e6 }).fill(0)",
  ]) {
    const loop = `while (true) q.push(${value})`;
    test(loop, () => assertOutOfMemory(runner, solution(loop), 2));
  }

  for (const line of [
    "new Array(1e9).fill()",
    "new Float64Array(1e9).fill(1)",
    "Array.from({ length: 1e9 })",
    "new ArrayBuffer(0, { maxByteLength: 1e9 }).resize(1e9)",
    "new WebAssembly.Memory({ initial: 0 }).grow(30000)",
    "q.length = 1e9; q.fill(0)",
    "q[1e9] = 0; q.fill(0)",
    "q[1e9] = 0; q.toSorted()",
    "q[1e9] = 0; q = [...q]",
    "big.flatMap(() => big)",
    "Array(1e4).fill(big).flat()",
    "Array(1e4).fill(s).join()",
    "s.repeat(1e9)",
    "s.padEnd(1e9)",
    "for (; i < 40; i++) q = [q, q]; JSON.stringify(q)",
    "while (true) q.push(...q)",
    "while (true) q = q.concat(q)",
    "while (true) s += s",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: It is the learner's code.
    "while (true) s = `${s}${s}`",
    "for (let x = 3n; ; ) x *= x",
    "while (true) { const [, ...rest] = big; q.push(rest) }",
    "while (true) { s += 'x'; s.at(0); q.push(s) }",
    "while (true) try { q.push(big.slice()) } catch {}",
    "while (true) { const row = big.slice(); q.push(() => row) }",
    "while (true) { const row = big.slice(); setTimeout(() => row) }",
    "for (let f; ; ) { const [row, g] = [big.slice(), f]; f = () => [row, g] }",
    "while (true) q = { next: q, row: big.slice() }",
    "big.forEach(() => q.push(big.slice()))",
    "big.reduce((next) => ({ next, row: big.slice() }))",
    "big.map(() => big.slice())",
    "while (true) q.push([1, 2].reduce(() => big.slice()))",
    "canJump.rows = []; while (true) canJump.rows.push(big.slice())",
    "self.rows = []; try { while (true) self.rows.push(big.slice()) } finally { delete self.rows }",
    "const copy = () => { for (;;) return big.slice() }; while (true) q.push(copy())",
    "const down = () => { const row = big.slice(); for (;;) down(row) }; down()",
  ]) {
    test(line, () => assertOutOfMemory(runner, solution(line), 2));
  }

  test("at the top level", () => assertOutOfMemory(runner, `const canJump = (a) => true\n${endless}`, 2));
  for (const op of ["survey", "trace"]) {
    test(`in a ${op}`, () => assertOutOfMemory(runner, solution(endless), 2, { op, steps: 20_000 }));
  }

  test("in a profile and a try", async () => {
    assert.equal((await ask(runner, solution(endless), { op: "profile" })).type, "measured");
    assert.deepEqual((await runner.ask({ op: "try", variants: [solution(endless)], arrays: [[0]] })).values, [""]);
  });

  test("in what is kept between calls", () =>
    assertOutOfMemory(runner, "const q = []\nconst canJump = (a) => q.push(new Int32Array(1e5))", 2, manyCalls));

  test("drops what is kept where it cannot be measured", async () => {
    const code = "const canJump = ((q) => (a) => q.push(new Int32Array(1e6)))([])";
    const { values } = await ask(runner, code, manyCalls);
    assert.ok(Math.max(...values) < 400);
  });

  test("runs no timer or promise after the command", async () => {
    const later = "() => { self.hasRun = true }";
    await ask(runner, `function canJump(a) { Promise.resolve().then(${later}) }`);
    assert.deepEqual((await ask(runner, "const canJump = (a) => self.hasRun")).values, ["undefined"]);
  });

  for (const line of [
    "for (const x of nums) { const row = new Int32Array(100000); row[x] = 1 }",
    "const use = (x) => new Int32Array(100000)[x]; for (const x of nums) use(x)",
    "for (const x of nums) q = new Set(nums.slice(0, 100))",
    "for (const x of nums) s += '0123456789'.repeat(10)",
    "for (const x of nums) s = s + x + ','.repeat(100)",
    "let mask = 1n; for (const x of nums) mask |= ((1n << 100000n) - 1n) << BigInt(i++)",
    "nums.reduce((row, x) => new Int32Array(100000), 0)",
    "nums.reduce((row, x) => ({ cells: new Int32Array(100000) }), 0)",
    "nums.forEach(function (x) { q = new Int32Array(100000) })",
    "q = Array.from(nums.slice(2000), () => new Array(8000).fill(false))",
    "q = nums.map(() => new Int32Array(nums.length))",
  ]) {
    test(`finishes ${line}`, () => assertFinishes(runner, solution(line), { arrays: [longest] }));
  }

  test("finishes calls that each drop a table", () =>
    assertFinishes(runner, "let row\nconst canJump = (a) => { row = new Int32Array(2e5) }", manyCalls));

  test("leaves the meaning of the code alone", async () => {
    for (const [want, value] of [
      ["true", "new Set().constructor === Set && new Int8Array(1).slice() instanceof Int8Array"],
      ["2", "new (class extends Map { two = 2 })().two"],
      ["[1]", "(q.push(2, 3), q.length -= 1, q.length = 1, q)"],
      ['"12"', "(0, i + 1) + '2'"],
      ["[1, 2]", "[...new Set([1, 1, 2]).values()]"],
    ]) {
      assert.deepEqual((await ask(runner, solution(`return ${value}`))).values, [want], value);
    }
    const { fault } = await ask(runner, solution("q.push(...nums[9])"));
    assert.deepEqual(fault, { kind: "exception", message: "TypeError: undefined is not iterable", line: 2 });
  });
});

describe("Java", async () => {
  const runner = await Runner.start("java");
  after(() => runner.close());
  const solution = (line) => `class Solution { static List<Object> kept = new ArrayList<>();
    boolean canJump(int[] nums) { List<Object> all = new ArrayList<>(); int[] big = new int[100000]; String s = "x";
      List<Integer> q = new ArrayList<>(); for (int i = 0; i < 1000; i++) q.add(i);
      ${line}
      return true; } }`;
  const forever = "while (nums.length > 0)";

  for (const line of [
    `${forever} q.addAll(q);`,
    `${forever} all.add(new ArrayList<>(q));`,
    `${forever} all.add(new HashSet<>(q));`,
    `${forever} all.add(new TreeSet<>(q));`,
    `${forever} all.add(new PriorityQueue<>(q));`,
    `${forever} all.add(new int[100000]);`,
    `${forever} all.add(big.clone());`,
    `${forever} all.add(Arrays.copyOf(big, 200000));`,
    `${forever} all.add(Collections.nCopies(100000, 1));`,
    `${forever} kept.add(new long[100][1000]);`,
    `${forever} s += s;`,
    `${forever} { s += "0123456789"; s.charAt(0); all.add(s); }`,
    `StringBuilder b = new StringBuilder(s); ${forever} b.append(b);`,
    `Queue<Integer> heap = new PriorityQueue<>(q); ${forever} heap.addAll(heap);`,
    "big = new int[1000000000];",
    "int[][] table = new int[100000][100000];",
    "big = IntStream.range(0, 2000000000).toArray();",
  ]) {
    test(line, () => assertOutOfMemory(runner, solution(line), 4));
  }

  test("in what is kept between calls", async () => {
    const { fault } = await ask(runner, solution("kept.add(big);"), manyCalls);
    assert.deepEqual([fault?.kind, fault?.line], ["memory", 2]);
  });

  for (const line of [
    "for (int x : nums) big = new int[20000];",
    "for (int x : nums) s += x + q.toString().substring(0, 100);",
    "boolean[][] table = new boolean[8000][8000];",
  ]) {
    test(`finishes ${line}`, () => assertFinishes(runner, solution(line), { arrays: [longest] }));
  }
});

describe("Python", async () => {
  const runner = await Runner.start("python");
  after(() => runner.close());
  const solution = (line) => `def canJump(nums):\n q, s, file = [1], 'x', open('out', 'w')\n ${line}`;

  for (const line of [
    "while True: q.append(bytearray(400000))",
    "while True: q.extend(q)",
    "while True: s += s",
    "while True: q[0] <<= q[0]",
    "while True: file.write(s * 100000)",
    "file.truncate(2 * 10**9)",
    "q * 10**10",
    "deque(count())",
  ]) {
    test(line, () => assertOutOfMemory(runner, solution(line), 3));
  }

  test("at the top level", () => assertOutOfMemory(runner, "def canJump(a): pass\nq = [0] * 10**9", 2));
  test("in a survey", () => assertOutOfMemory(runner, solution("q * 10**9"), 3, { op: "survey" }));
  test("in what is kept between calls", () =>
    assertOutOfMemory(runner, "q = []\ndef canJump(a): q.append(bytearray(10**6))", 2, manyCalls));

  test("shows the start of a huge value", async () => {
    const { values } = await ask(runner, solution("return reduce(lambda t, _: ((t, t),), range(40), 1), s * 10**8"));
    assert.deepEqual(values, [`${"(".repeat(39)}…`]);
  });
});
