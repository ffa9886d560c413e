import assert from "node:assert/strict";
import { after, test } from "node:test";
import { bundle, Runner } from "./runner.js";

const runner = new Runner(await bundle("../python/worker.ts"));
assert.deepEqual(await runner.next(), { type: "ready" });
after(() => runner.close());

const load = (code) => runner.ask({ op: "load", language: "python", code });

test("finds the solution", async () => {
  const cases = [
    ["canJump", "def jump(a): return 0\ndef can_jump(a): return 1"],
    ["canJump", "class A:\n def canJump(s, a): return 0\nclass B:\n def canJump(self, a): return 1"],
    ["canJump", "  def canJump(self, a): return self.one()\n  def one(self): return 1"],
    ["canJump", "  def canJump(self, a):\n    return 1\nif __name__ == '__main__':\n  main()"],
    ["canJump", "class A:\n def canJump(a): return 1"],
    ["canJump", "def helper(a, i): return 0\ndef solve(a): return 1"],
    ["canJump", "def canJump(a): return pow(3, 2, 2)\nassert False\ninput()"],
    ["canJump", "def canJump(a):\n print 'old'\n return 1"],
    ["canJump", "n = 1\ndef canJump(a): return n\nif __name__ == '__main__': n = 0"],
    ["jump", "def minJumps(a, n): return n"],
    ["jump", "def can_jump(a, i): return 0\ndef jump(a): return bisect(a, 0) * bisect.bisect_right(a, 0)"],
  ];
  for (const [task, code] of cases) {
    assert.equal((await load(code)).task, task, code);
    assert.deepEqual((await runner.run([0])).values, ["1"], code);
  }
});

test("reports faults with their lines", async () => {
  const cases = [
    ["syntax", 2, "  def canJump(self, a):\n    return )"],
    ["missing", 0, "x = 1"],
    ["exception", 1, "limit = unknown\ndef canJump(a): return limit"],
    ["exception", 2, "def canJump(a):\n import js, pyodide_js"],
    ["overflow", 1, "def canJump(a): return canJump(a)"],
    ["limit", 0, "def canJump(a):\n try:\n  while 1: pass\n except: return True"],
  ];
  for (const [kind, line, code] of cases) {
    const fault = (await load(code)).fault ?? (await runner.run([0])).fault;
    assert.deepEqual([fault?.kind, fault?.line], [kind, line], code);
  }
});

test("keeps nothing of earlier code", async () => {
  await load("import builtins\ndef canJump(a):\n builtins.len = math.inf = sys.stdout = None");
  await runner.run([0]);
  await load("def canJump(a):\n print(math.inf)\n return len(a)");
  assert.deepEqual(await runner.run([0]), { type: "answers", values: ["1"], steps: [1], millis: [], output: "inf\n" });
});

test("caps what is printed", async () => {
  await load("def canJump(a):\n for i in range(9999): print(i)");
  const { output, outputCut } = await runner.run([0]);
  assert.deepEqual([output.length, outputCut], [2000, true]);
});

test("traces a loop", async () => {
  await load(`def canJump(nums):
    far = 0
    for i, step in enumerate(nums):
        if i > far: break
        far = i + step
    print(far)
    return far > 0`);
  const { lines, indices, value } = await runner.trace([1, 2]);
  assert.deepEqual(lines, [
    ">1 call canJump()",
    ">2 far=0",
    ">3 i=0 step=1 read 0",
    ">4 test false",
    ">5 far=1",
    ">3 i=1 step=2 read 1",
    ">4 test false",
    ">5 far=3",
    ">3 end",
    ">6 print 3",
    ">7 return True",
  ]);
  assert.deepEqual([indices, value], [["far", "i"], "True"]);
});

test("traces recursion", async () => {
  await load(`class Solution:
    def canJump(self, nums):
        self.seen = {0: True}
        last = 1
        def reach(i):
            return i == 1 or reach(i + nums[i])
        return reach(0)`);
  const { lines, events } = await runner.trace([1, 0]);
  assert.deepEqual(lines, [
    ">2 call canJump()",
    ">3 self.seen={0: True}",
    ">4 last=1",
    ">>5 call reach(0) i:0",
    ">>>5 call reach(1) i:1",
    ">>>6 return True",
    ">>6 return True i:0 read 0",
    ">7 return True -i",
  ]);
  assert.deepEqual([events[1].set[0].kind, events[1].set[0].keys, events[1].set[0].items], ["map", [0], "True"]);
});

test("keeps the events of an endless loop", async () => {
  await load("def canJump(a):\n while True: pass");
  const { events, fault } = await runner.trace([0], 7);
  assert.deepEqual([events.length, fault.kind], [7, "limit"]);
});
