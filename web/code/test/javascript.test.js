import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Runner } from "./runner.js";

// All the tests share one worker, which must bear any number of loads.
const runner = await Runner.start("javascript");
after(() => runner.close());

const load = (code, language) => runner.load(code, language);

test("lists the functions, and calls each", async () => {
  const cases = [
    ["jump(a):1 can_jump(a):2", "const jump = (a) => 1\nexport const can_jump = (a) => 1"],
    ["solution(a):1", "export default (a) => 1"],
    ["solution(a):1", "export default ((a) => 1)"],
    ["canJump(a):1", "export default class { canJump(a) { return 1 } }\n[0].map(String)"],
    ["f(b):2 f(a):1", "export function f(a) { return 1 }\nexport function f(b) { return 1 }"],
    ["f(a):2 f(a):1", "function f(a) { return 1 }\nfunction f(a) { return 1 }"],
    ["A.f(a):1 B.f(a):2", "class A { f(a) { return 1 } }\nclass B { f(a) { return 1 } }"],
    ["A.f(a):2 A.f(a):1", "class A { f(a) { return 1 } }\nclass A { f(a) { return 1 } }"],
    ["A.f(a):2", "class A {\n f = (a) => 1\n}"],
    ["canJump(a):1", "exports.canJump = function (a) { one = 1; return one }"],
    ["solution(a):1", "module.exports = (a) => 1"],
    ["Game.canJump(a):2", "function Game() {}\nGame.prototype.canJump = (a) => 1"],
    ["solve(a):3", "import _, {\n max } from 'lodash'\nfunction solve(a) { return 1 }\nunknown()"],
    ["canJump(a):2", "#!/usr/bin/env node\nconst canJump = (a) => 1\nif (import.meta.main) await unknown()"],
    ["canJump(a):1", "const canJump = (a) => 1\nfor (;;);"],
    ["canJump(a):1", "const canJump = (a: number[], i = 0): number => 1"],
    ["Game.minJumps(a,n):1", "class Game { static minJumps(a, n) { return n } }\nexport { Game as default }"],
  ];
  for (const [want, code] of cases) {
    for (const language of ["javascript", "typescript"]) {
      assert.equal(await runner.listAndCall(code, language), want, code);
    }
  }
});

test("is strict only if the code says so", async () => {
  await load("function canJump(a) { var package = 010; with (a) return package + length }");
  assert.deepEqual((await runner.run([0])).values, ["9"]);
  const hasThis = "function canJump(a) { return (function () { return Boolean(this) })() }";
  await load(hasThis);
  assert.deepEqual((await runner.run([0])).values, ["true"]);
  await load(`"use strict"\n${hasThis}`);
  assert.deepEqual((await runner.run([0])).values, ["false"]);
});

test("keeps no variable of earlier code", async () => {
  await load("implicit = 1; var declared = 1; exports.one = 1; function canJump(a) {}");
  await load("const canJump = (a) => [typeof implicit, typeof declared, exports.one]");
  assert.deepEqual((await runner.run([0])).values, ['["undefined", "undefined", undefined]']);
});

test("reports faults with their lines", async () => {
  const cases = [
    ["syntax", 1, "function canJump(a) {"],
    ["syntax", 3, "function canJump(a) {\n let far\n let far\n}"],
    ["exception", 1, "const limit = unknown\nconst canJump = (a) => limit"],
    ["exception", 4, "import {\n max\n} from 'lodash'\nexport const canJump = (a) => max(a)"],
    ["exception", 1, "const canJump = (a) => postMessage(a)"],
    ["exception", 1, "const canJump = (a) => importScripts(a)"],
    ["exception", 2, "const canJump = (a) =>\n JSON.parse('{')"],
    ["exception", 2, "const canJump = (a) =>\nnowhere()"],
    ["overflow", 1, "const canJump = (a) => canJump(a)"],
    ["limit", 1, "function canJump(a) { try { for (;;); } catch { return true } }"],
  ];
  for (const [kind, line, code] of cases) {
    const fault = (await load(code)).fault ?? (await runner.run([0])).fault;
    assert.deepEqual([fault?.kind, fault?.line], [kind, line], code);
  }
});

test("caps what is printed", async () => {
  await load("function canJump(a) { for (let i = 0; i < 9999; i++) console.log(i) }");
  const { output, outputCut } = await runner.run([0]);
  assert.deepEqual([output.length, outputCut], [2000, true]);
});

test("does not take the global object for a variable", async () => {
  await load("function canJump(a) {\n function inner() { return 1 }\n return inner()\n}");
  const { lines } = await runner.trace([0]);
  assert.deepEqual(lines, [">1 call canJump()", ">>2 call inner()", ">>2 return 1", ">3 return 1"]);
});

test("traces a loop", async () => {
  await load(`function canJump(nums) {
    let far = 0
    for (let i = 0; i < nums.length; i++)
      if (i <= far) far = i + nums[i]
    console.log(far)
    return far > 0
  }`);
  const { lines, value } = await runner.trace([1, 2]);
  assert.deepEqual(lines, [
    ">1 call canJump()",
    ">2 far=0",
    ">3 i=0",
    ">4 test true (0 <= 0)",
    ">4 far=1 read 0",
    ">3 i=1",
    ">4 test true (1 <= 1)",
    ">4 far=3 read 1",
    ">3 end -i",
    ">5 print 3",
    ">6 return true",
  ]);
  assert.equal(value, "true");
});

test("traces recursion and callbacks", async () => {
  await load(`const canJump = (nums) => {
    const seen = {}
    const reach = (i) => i === 0 || reach(i - 1)
    nums.forEach((step) => {
      seen[step] = reach(1)
    })
  }`);
  const { lines, events } = await runner.trace([4]);
  assert.deepEqual(lines, [
    ">1 call canJump()",
    ">2 seen={}",
    ">4 step=4 read 0",
    ">>3 call reach(1) i:1 -step",
    ">>>3 call reach(0) i:0",
    ">>>3 return true",
    ">>3 return true i:1",
    ">5 seen={4: true} step:4 -i",
    ">4 -step",
    ">7 fall undefined",
  ]);
  assert.deepEqual([events[7].set[0].kind, events[7].set[0].keys, events[7].set[0].items], ["map", [4], "true"]);
});

test("keeps the events of an endless loop", async () => {
  await load("function canJump(a) { do {} while (true) }");
  const { events, fault } = await runner.trace([0], 7);
  assert.deepEqual([events.length, fault.kind], [7, "limit"]);
});

test("traces each array afresh, and goes on after a fault", async () => {
  await load("let calls = 0\nfunction canJump(a) { return ++calls + a[1].valueOf() }");
  const { traces } = await runner.ask({ op: "trace", arrays: [[0, 5], [0], [0, 7]], steps: 100 });
  assert.deepEqual(
    traces.map(({ value, fault }) => value ?? fault.kind),
    ["6", "exception", "8"],
  );
});

test("notes a read of an entry that a list lacks, and no write", async () => {
  await load("function canJump(a) {\n const b = []\n b[3] = a[0] + new Map().size\n return a[b[3] + 1] || a.size\n}");
  const { incidents } = await runner.trace([1]);
  const place = { kind: "index", line: 4, event: 3, list: "a", length: 1 };
  assert.deepEqual(incidents, [
    { ...place, expression: "a[b[3] + 1]", values: "2" },
    { ...place, expression: "a.size", values: "size" },
  ]);
});

test("evaluates each operand of a test once, and only if the code does", async () => {
  await load(`function canJump(nums) {
    let i = 0
    if (i++ < 1 && !(nums[i] > 5) || nums.pop()) return i
  }`);
  const { lines, events, value } = await runner.trace([1, 2]);
  assert.equal(lines[2], ">3 test true (0 < 1 && !(2 > 5) || …) i=1 read 1");
  assert.deepEqual([events[2].condition, value], ["i++ < 1 && !(nums[i] > 5) || nums.pop()", "1"]);
});

test("shows the array once the code has shortened it", async () => {
  for (const cut of ["nums.shift()", "nums.splice(0, 1)"]) {
    await load(`function canJump(nums) {\n ${cut}\n return nums[0]\n}`);
    const { events, value } = await runner.trace([5, 6, 7]);
    const [{ input, items }] = events[1].set;
    assert.deepEqual([input, items, events[2].reads, value], [true, "6\t7", [0], "6"], cut);
  }
});

test("surveys each array afresh, and goes on after a fault", async () => {
  await load(
    "let calls = 0\nfunction canJump(a) { if (a[0] === 0) throw 1; while (a[0] === 1); return ++calls + a[2] }",
  );
  const { values, reads } = await runner.ask({ op: "survey", arrays: [[2, 0, 5], [0], [1], [2, 0, 6]], steps: 50 });
  assert.deepEqual(values, ["6", "", "", "7"]);
  assert.deepEqual(reads, [[0, 2], [0], [0], [0, 2]]);
});

test("keeps state between runs until one is fresh", async () => {
  await load("let calls = 0\nconst canJump = (a) => ++calls");
  await runner.run([0]);
  assert.deepEqual((await runner.ask({ op: "run", arrays: [[0]] })).values, ["2"]);
  assert.deepEqual((await runner.run([0])).values, ["1"]);
});

test("tries variants up to their first faults, and keeps the loaded code", async () => {
  await load("const f = (a) => 9");
  const variants = ["const f = (a) => a.pop()", "const f = (", "function f(a) { while (a[0] > 1); return 0 }"];
  const { values } = await runner.ask({ op: "try", variants, arrays: [[1], [2], [1]], steps: 50 });
  assert.deepEqual(values, ["1\t2\t1", "", "0"]);
  assert.deepEqual((await runner.run([0])).values, ["9"]);
});

test("ends a try at a variant that runs out of time", async () => {
  await load("const f = (a) => 9");
  const variants = ["const f = (a) => 1", "function f(a) { while (true); }", "const f = (a) => 3"];
  const { values, fault } = await runner.ask({ op: "try", variants, arrays: [[1]], steps: 1e15, millis: 1 });
  assert.deepEqual([values, fault.kind], [["1"], "timeout"]);
});

test("gives a real array", async () => {
  await load("const f = (a) => a.constructor === Array && Array(2).constructor === Array && structuredClone(a)");
  for (const op of ["run", "survey"]) assert.deepEqual((await runner.ask({ op, arrays: [[4]] })).values, ["[4]"]);
});

test("draws the same random numbers after each load", async () => {
  const draw = async () => {
    await load("const f = (a) => Math.random()");
    return (await runner.run([0], [0])).values;
  };
  const first = await draw();
  assert.deepEqual(await draw(), first);
  assert.notEqual(first[0], first[1]);
});

test("ends a recursion at a fixed depth, and says whether a call repeated", async () => {
  for (const [next, repeats] of [
    ["i + 1", false],
    ["(i + 1) % 100", true],
  ]) {
    await load(`function f(a, i = 0) {\n if (i < 0) return\n return f(a, ${next})\n}`);
    assert.deepEqual((await runner.run([0])).fault, { kind: "overflow", message: "", line: 3, depth: 2300, repeats });
  }
});

test("counts steps by line", async () => {
  await load("function f(a) {\n for (const x of a)\n  for (const y of a) {}\n}\nf([1])");
  assert.deepEqual((await runner.ask({ op: "profile", arrays: [[1, 2, 3]] })).lines, [0, 1, 3, 9]);
});

test("counts the entries that a built-in goes through as steps", async () => {
  for (const [search, value, cells] of [
    ["a.includes(7)", "true", 3],
    ["a.includes(1)", "false", 5],
    ["[NaN].includes(NaN)", "true", 1],
    ["a.indexOf(8, 2)", "3", 2],
    ["a.indexOf(5, -2)", "-1", 2],
    ["a.lastIndexOf(8)", "3", 2],
    ["a.lastIndexOf(9, 2)", "-1", 3],
    ["a.slice(3).length", "2", 2],
    ["a.concat([1]).length", "6", 6],
    ["Math.max(...a)", "9", 5],
    ["Math.max.apply(null, a)", "9", 5],
    ["[...a].length", "5", 5],
    ["new Set(a).size", "5", 5],
    ["new Int8Array(9).subarray(1).length", "8", 9],
    ["Array(9).fill(0, 7).length", "9", 11],
    ["a.unshift(1)", "6", 6],
    ["a.splice(2, 1)[0]", "7", 3],
    ["a.some(Boolean)", "true", 1],
    ["a.shift() + a.pop() + a.push(1)", "18", 0],
  ]) {
    await runner.load(`function canJump(a) { return ${search}; }`);
    const { values, steps } = await runner.ask({ op: "run", arrays: [[5, 6, 7, 8, 9]], steps: 50 });
    assert.deepEqual([values[0], steps[0]], [value, 1 + cells], search);
  }
});

test("runs code that replaces a built-in which the runner uses", async () => {
  const own = await Runner.start("javascript");
  await own.load("const { max } = Math; Math.max = (...values) => max(...values)\nconst f = (a) => Math.max(...a)");
  const { values, fault } = await own.run([1, 2]);
  own.close();
  assert.deepEqual([values, fault], [["2"], undefined]);
});
