import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Runner } from "./runner.js";

const runner = await Runner.start("python");
after(() => runner.close());

const load = (code) => runner.load(code);

test("lists the functions, and calls each", async () => {
  const cases = [
    ["jump(a):1 can_jump(a):2", "def jump(a): return 1\ndef can_jump(a): return 1"],
    ["A.f(a):2 B.f(a):4", "class A:\n def f(s, a): return 1\nclass B:\n def f(self, a): return 1"],
    ["A.f(b):4 A.f(a):2", "class A:\n def f(s, a): return 1\nclass A:\n def f(self, b): return 1"],
    ["f(a):1", "  def f(self, a): return self._one()\n  def _one(self): return 1"],
    ["f(a):1", "  def f(self, a):\n    return 1\nif __name__ == '__main__':\n  main()"],
    ["A.f(a):2", "class A:\n def f(a): return 1"],
    ["f(a):1", "def f(a, i=0): return pow(3, 2, 2)\nassert False\ninput()"],
    ["f(a):1", "def f(a):\n print 'old'\n return 1"],
    ["f(a):2", "n = 1\ndef f(a): return n\nif __name__ == '__main__': n = 0"],
    ["minJumps(a,n):1", "def minJumps(a, n): return n"],
    ["f(a):1", "f = lambda a: 1"],
  ];
  for (const [want, code] of cases) assert.equal(await runner.listAndCall(code), want, code);
});

test("supplies what a judge supplies", async () => {
  const ones = [
    "bisect(a, 0) * bisect.bisect_right(a, 0)",
    "setrecursionlimit(10**6) or sys.setrecursionlimit(10) or 1",
    "variance([1, 2, 3])",
    "statistics.median([1]) * mean([1])",
    "array('i', [1])[0] * array.array('i', [1])[0]",
    "len(deque(a)) * Counter(a)[0] * min(inf, maxsize, 1)",
  ];
  for (const one of ones) assert.equal(await runner.listAndCall(`def f(a): return ${one}`), "f(a):1", one);
});

test("reports faults with their lines", async () => {
  const cases = [
    ["syntax", 2, "  def canJump(self, a):\n    return )"],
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
  const { values, steps, output } = await runner.run([0]);
  assert.deepEqual([values, steps, output], [["1"], [1], "inf\n"]);
});

test("undoes all that an earlier check has changed", async () => {
  for (const [change, probe] of [
    ["Counter.most_common = None", "Counter(a).most_common()"],
    ["import queue; queue.Queue = None", "__import__('queue').Queue().qsize()"],
    ["del Counter.total", "Counter(a).total()"],
    ["sys.modules['heapq'] = sys.modules['fractions'] = None", "__import__('fractions').Fraction(1, 2)"],
    ["Counter.most_common.__defaults__ = (0,)", "Counter(a).most_common()"],
    ["sys.path.clear()", "__import__('graphlib').__name__"],
    ["random.seed(1)", "random.getstate() == Random(1).getstate()"],
    ["import decimal; decimal.getcontext().prec = 1", "__import__('decimal').Decimal(1) / 8"],
    ["import gc; gc.disable()", "__import__('gc').isenabled()"],
    ["sys.settrace(lambda *a: None); sys.setprofile(lambda *a: None)", "sys.gettrace(), sys.getprofile()"],
    ["collections.abc.Sequence.register(int)", "isinstance(1, collections.abc.Sequence)"],
    ["import ast; ast.parse = sys.modules['count'].Meter.step = None", "1"],
    ["open('left', 'w').write('x')", "__import__('os').path.exists('left')"],
    ["import os; os.chdir('/tmp'); os.environ['X'] = '1'", "(os := __import__('os')).getcwd(), os.getenv('X')"],
    ["import os; os.remove(json.__loader__.archive)", "__import__('graphlib').__name__"],
    ["open(json.__loader__.archive, 'r+b').write(bytes(2 * 10**6))", "__import__('graphlib').__name__"],
    ["import os; os.open('/tmp', 0); os.close(1)", "__import__('os').open('/tmp', 0)"],
    ["import asyncio; asyncio.get_event_loop().call_soon(sys.path.clear)", "len(sys.path)"],
    ["sys.kept = Counter.kept = bytearray(5 * 10**8)", "len(bytearray(5 * 10**8))"],
  ]) {
    const look = async () => {
      await load(`def canJump(a): return ${probe}`);
      const { values, fault } = await runner.run([0]);
      assert.equal(fault, undefined, change);
      return values;
    };
    const before = await look();
    await load(`def canJump(a): ${change}`);
    assert.equal((await runner.run([0])).fault, undefined, change);
    assert.deepEqual(await look(), before, change);
  }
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
  const { lines, value } = await runner.trace([1, 2]);
  assert.deepEqual(lines, [
    ">1 call canJump()",
    ">2 far=0",
    ">3 i=0 step=1 read 0",
    ">4 test false (0 > 0)",
    ">5 far=1",
    ">3 i=1 step=2 read 1",
    ">4 test false (1 > 1)",
    ">5 far=3",
    ">3 end",
    ">6 print 3",
    ">7 return True",
  ]);
  assert.equal(value, "True");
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

test("traces each array afresh, and notes an index that a list lacks", async () => {
  await load("seen = []\ndef canJump(a):\n seen.append(a[-1])\n if a[a[0] + 1]: return len(seen)");
  const { traces } = await runner.ask({ op: "trace", arrays: [[0, 5], [1], [0, 7]], steps: 100 });
  assert.deepEqual(
    traces.map(({ value, fault }) => value ?? fault.kind),
    ["1", "exception", "1"],
  );
  assert.equal(traces[0].events[2].condition, "a[a[0] + 1]");
  assert.deepEqual(
    traces.flatMap(({ incidents }) => incidents),
    [{ kind: "index", line: 4, event: 2, expression: "a[a[0] + 1]", values: "2", list: "a", length: 1 }],
  );
});

test("evaluates each operand of a test once, and only if the code does", async () => {
  await load("def canJump(a):\n if 0 < a.pop() <= 2 and not a[0] > 5 or a.pop(): return len(a)");
  const { events, value } = await runner.trace([1, 2]);
  assert.equal(events[1].condition, "0 < a.pop() <= 2 and (not a[0] > 5) or a.pop()");
  assert.deepEqual([events[1].values, value], ["0 < 2 <= 2 and (not 1 > 5) or …", "1"]);
});

test("tells the end of a function from a return", async () => {
  await load("def canJump(a):\n for x in a:\n  pass");
  assert.deepEqual((await runner.trace([4])).lines.slice(-2), [">2 end", ">1 fall None"]);
});

test("shows a call that a cache answers", async () => {
  for (const decorator of ["cache", "lru_cache(None)", "functools.lru_cache(maxsize=None)"]) {
    await load(`def canJump(a):\n @${decorator}\n def one(i): return 1\n one(3)\n return one(3)`);
    assert.deepEqual((await runner.trace([0])).lines.slice(-2), [">5 cached one(3) (1)", ">5 return 1"]);
  }
});

test("shows the array once the code has shortened it", async () => {
  for (const cut of ["a.pop(0)", "del a[0]"]) {
    await load(`def canJump(a):\n ${cut}\n return a[0]`);
    const { events, value } = await runner.trace([5, 6, 7]);
    const [{ input, items }] = events[1].set;
    assert.deepEqual([input, items, events[2].reads, value], [true, "6\t7", [0], "6"], cut);
  }
});

test("surveys each array afresh, and goes on after a fault", async () => {
  await load("def canJump(a, seen=[]):\n seen.append(1 // a[0])\n while a[0] == 1: pass\n return len(seen) + a[2]");
  const { values, reads } = await runner.ask({ op: "survey", arrays: [[2, 0, 5], [0], [1], [2, 0, 6]], steps: 50 });
  assert.deepEqual(values, ["6", "", "", "7"]);
  assert.deepEqual(reads, [[0, 2], [0], [0], [0, 2]]);
});

test("surveys the cells that built-ins read", async () => {
  for (const use of ["sum(a)", "max(a[:])", "9 in a", "a.count(0)", "[] + a", "list(a)", "sorted(a)", "a.pop(0)"]) {
    await load(`def canJump(a): return ${use}`);
    assert.deepEqual((await runner.ask({ op: "survey", arrays: [[1, 2, 3]] })).reads, [[0, 1, 2]], use);
  }
});

test("keeps state between runs until one is fresh", async () => {
  await load("def canJump(a, seen=[]):\n seen.append(a)\n return len(seen)");
  await runner.run([0]);
  assert.deepEqual((await runner.ask({ op: "run", arrays: [[0]] })).values, ["2"]);
  assert.deepEqual((await runner.run([0])).values, ["1"]);
});

test("tries variants up to their first faults, and keeps the loaded code", async () => {
  await load("def f(a): return 9");
  const variants = ["def f(a): return a.pop()", "def f(", "def f(a):\n while a[0] > 1: pass\n return 0"];
  const { values } = await runner.ask({ op: "try", variants, arrays: [[1], [2], [1]], steps: 50 });
  assert.deepEqual(values, ["1\t2\t1", "", "0"]);
  assert.deepEqual((await runner.run([0])).values, ["9"]);
});

test("ends a try at a variant that runs out of time", async () => {
  await load("def f(a): return 9");
  const variants = ["def f(a): return 1", "def f(a):\n while True: pass", "def f(a): return 3"];
  const { values, fault } = await runner.ask({ op: "try", variants, arrays: [[1]], steps: 2 ** 30, millis: 1 });
  assert.deepEqual([values, fault.kind], [["1"], "timeout"]);
});

test("gives a real list", async () => {
  await load("def f(a): return type(a) is list and a.__class__ is list");
  for (const op of ["run", "survey"]) assert.deepEqual((await runner.ask({ op, arrays: [[4]] })).values, ["True"]);
});

test("counts the entries that a built-in goes through as steps", async () => {
  for (const [use, value, entries] of [
    ["7 in a", "True", 3],
    ["1 not in a", "True", 5],
    ["1 in {2, 3} or 3 in range(9)", "True", 0],
    ["a.index(8, 2)", "3", 2],
    ["a[3:]", "[8, 9]", 2],
    ["len(a + a) + len([0] * 3)", "13", 13],
    ["max(a) + max(1, 2)", "11", 5],
    ["sum(a, 1)", "36", 5],
    ["sum(islice(a, 2))", "11", 2],
    ["any(a)", "True", 1],
    ["len([*a]) + len(set(a)) + len(a.copy())", "15", 15],
    ["a.extend(range(3))", "None", 3],
    ["a.insert(1, 0)", "None", 4],
    ["a.pop(1)", "6", 3],
    ["a.remove(7)", "None", 5],
    ["heapq.heappop(a)", "5", 3],
    ["a.pop(0) + a.pop() + a.pop(-1)", "22", 0],
    ["(lambda max: max(a))(len)", "5", 1],
  ]) {
    await load(`def f(a): return ${use}`);
    const { values, steps } = await runner.run([5, 6, 7, 8, 9]);
    assert.deepEqual([values[0], steps[0]], [value, 1 + entries], use);
  }
});

test("names the line that takes from the front of a list", async () => {
  for (const [take, line] of [
    ["a.pop(0)", 2],
    ["del a[0]", 2],
    ["del a[:1]", 2],
    ["deque(a).popleft()", 0],
  ]) {
    await load(`def f(a):\n ${take}`);
    assert.equal((await runner.run([5, 6])).frontLine, line, take);
  }
});

test("counts steps by line", async () => {
  await load("def f(a):\n for x in a:\n  [y for y in a]\nf([1])");
  assert.deepEqual((await runner.ask({ op: "profile", arrays: [[1, 2, 3]] })).lines, [0, 1, 3, 9]);
});
