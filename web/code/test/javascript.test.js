import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { bundle, Runner } from "./runner.js";

const worker = await bundle("../../static/check-worker.js");
const withTools = { tools: await bundle("../javascript/prepare.ts") };
const withoutTools = { unavailable: "absent" };

let runner;
afterEach(() => runner.close());

async function load(code, options = withTools) {
  await runner?.close();
  runner = new Runner(worker);
  return runner.ask({ op: "load", language: "javascript", code, ...options });
}

test("finds the solution, with and without the tools", async () => {
  const cases = [
    ["canJump", "const jump = (a) => 0\nexport const can_jump = (a) => 1"],
    ["canJump", "export default (a) => 1"],
    ["canJump", "exports.canJump = function (a) { one = 1; return one }"],
    ["canJump", "function Game() {}\nGame.prototype.canJump = (a) => 1"],
    ["canJump", "import _, {\n max } from 'lodash'\nfunction solve(a) { return 1 }\nunknown()"],
    ["jump", "class Game { static minJumps(a, n) { return n } }\nexport { Game as default }"],
  ];
  for (const [task, code] of cases) {
    for (const options of [withTools, withoutTools]) {
      assert.deepEqual(await load(code, options), { type: "loaded", task, counted: options === withTools }, code);
      assert.deepEqual((await runner.run([0])).values, ["1"], code);
    }
  }
});

test("reports faults", async () => {
  const cases = [
    ["syntax", "function canJump(a) {"],
    ["missing", "const a = [1]"],
    ["exception", "const limit = unknown\nconst canJump = (a) => limit"],
    ["exception", "const canJump = (a) => postMessage(a)"],
    ["overflow", "const canJump = (a) => canJump(a)"],
    ["limit", "function canJump(a) { try { for (;;); } catch { return true } }"],
    ["absent", "const canJump = (a: number[]) => true", { ...withoutTools, language: "typescript" }],
  ];
  for (const [kind, code, options] of cases) {
    const fault = (await load(code, options)).fault ?? (await runner.run([0])).fault;
    assert.equal(fault?.kind, kind, code);
  }
});

test("traces a loop", async () => {
  await load(`function canJump(nums) {
    let far = 0
    for (let i = 0; i < nums.length; i++)
      if (i <= far) far = i + nums[i]
    console.log(far)
    return far > 0
  }`);
  const { lines, indices, value } = await runner.trace([1, 2]);
  assert.deepEqual(lines, [
    ">1 call canJump()",
    ">2 far=0",
    ">3 i=0",
    ">4 test true",
    ">4 far=1 read 0",
    ">3 i=1",
    ">4 test true",
    ">4 far=3 read 1",
    ">3 end -i",
    ">5 print 3",
    ">6 return true",
  ]);
  assert.deepEqual([indices, value], [["far", "i"], "true"]);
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
    ">7 return undefined",
  ]);
  assert.deepEqual([events[7].set[0].kind, events[7].set[0].keys, events[7].set[0].items], ["map", [4], "true"]);
});

test("keeps the events of an endless loop", async () => {
  await load("function canJump(a) { do {} while (true) }");
  const { events, fault } = await runner.trace([0], 7);
  assert.deepEqual([events.length, fault.kind], [7, "limit"]);
});
