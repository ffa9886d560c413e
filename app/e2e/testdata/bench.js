// The stopwatch of the benchmarks. It runs in the page, before the app.
"use strict";
globalThis.bench = (() => {
  const byTest = (id) => document.querySelector(`[data-testid="${id}"]`);
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const quantile = (xs, q) => xs.toSorted((a, b) => a - b)[Math.floor(q * (xs.length - 1))];

  // until resolves to the time at which a change to the page made test true.
  const until = (test) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!test()) return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(document, { subtree: true, attributes: true, characterData: true, childList: true });
    });

  async function timed(act, test) {
    const done = until(test);
    const start = performance.now();
    act();
    return (await done) - start;
  }

  function time(f) {
    const start = performance.now();
    f();
    return performance.now() - start;
  }

  let memory;
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memory = instance.exports.mem;
    return instance;
  };

  function set(id, value, event) {
    byTest(id).value = value;
    byTest(id).dispatchEvent(new Event(event, { bubbles: true }));
  }

  const digits = (n) => Array.from({ length: n }, (_, i) => 1 + (Math.imul(i + 1, 0x9e3779b1) >>> 8) % 9);

  // The plain JavaScript loops. The baseline is the fastest of them.
  const loops = [
    (nums) => {
      let far = 0;
      for (let i = 0; i < nums.length; i++) {
        if (i > far) return false;
        far = Math.max(far, i + nums[i]);
      }
      return true;
    },
    (nums) => {
      let far = 0;
      for (let i = 0; i < nums.length; i++) {
        if (i > far) return false;
        const d = i + nums[i] - far;
        far += d & ~(d >> 31);
      }
      return true;
    },
    (nums) => {
      let goal = nums.length - 1;
      for (let i = goal - 1; i >= 0; i--) if (i + nums[i] >= goal) goal = i;
      return goal === 0;
    },
  ];

  const best = (f) => Math.min(...Array.from({ length: 12 }, () => time(f)));

  // frameTime returns the mean time between frames, from now until `more` is false. That is called in each
  // frame, with the time so far.
  async function frameTime(more) {
    const start = await new Promise(requestAnimationFrame);
    let frames = 0, now = start;
    for (; more(now - start); frames++) now = await new Promise(requestAnimationFrame);
    return (now - start) / frames;
  }

  const moving = () => byTest("ball")?.hasAttribute("data-cell") === false;

  async function settle() {
    for (await pause(700); moving(); ) await pause(100);
    await pause(700);
  }

  return {
    idleFrames: () => settle().then(() => frameTime((time) => time < 2000)),

    // wayFrames counts from the press of Replay, so the render that starts the motion is a part of it.
    wayFrames: () => frameTime((time) => (time === 0 && byTest("replay").click(), time < 500 || moving())),

    // runFrames counts for four seconds of the greedy approach, once its code is open.
    async runFrames() {
      await timed(() => byTest("play").click(), () => byTest("step"));
      const result = await frameTime((time) => time < 4000);
      await timed(() => byTest("close-code").click(), () => !byTest("step"));
      await settle();
      return result;
    },

    // raceFrames counts from the press of Play to the end of the race.
    async raceFrames() {
      const playing = () => byTest("play").textContent === "Pause";
      return frameTime((time) => (time === 0 && byTest("play").click(), time < 500 || playing()));
    },

    // dragFrames moves a cell up and down by three units, at five units a second, with a move in every frame.
    async dragFrames() {
      const { x, y, width, height } = [...document.querySelectorAll("[role=option]")].at(-4).getBoundingClientRect();
      const send = (type, up) => byTest("stage").dispatchEvent(new PointerEvent("pointer" + type,
        { clientX: x + width / 2, clientY: y + height / 2 - up, isPrimary: true, pointerType: "touch", bubbles: true }));
      send("down", 0);
      const result = await frameTime((time) => (send("move", 0.14 * (600 - Math.abs(time % 1200 - 600))), time < 2400));
      send("move", 0);
      send("up", 0);
      return result;
    },

    clickUntil: (button, selector) => timed(() => button.click(), () => document.querySelector(selector)),
    ready: until(() => document.documentElement?.hasAttribute("data-ready")),
    megabytes: () => memory.buffer.byteLength / 1e6,

    // textToVerdict returns the median times of the app's verdict, of the baseline, and of the app's cells.
    async textToVerdict(n) {
      const app = [], plain = [], drawn = [];
      for (let round = 0; round < 11; round++) {
        const cells = n - (round % 2);
        const text = JSON.stringify(digits(cells + round).slice(round));
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        await pause(700);
        plain.push(time(() => loops[0](JSON.parse(text))));
        await pause(20);
        const start = performance.now();
        const cellsDrawn = until(() => document.querySelector(`[role=option][aria-setsize="${cells}"]`));
        app.push(await timed(
          () => document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true })),
          () => byTest("verdict").dataset.length === String(cells)));
        drawn.push((await cellsDrawn) - start);
      }
      return [app, plain, drawn].map((times) => quantile(times, 0.5));
    },

    // tableToVerdict returns the time that a CSV file of n rows takes, with a header and two columns.
    async tableToVerdict(n) {
      const files = new DataTransfer();
      files.items.add(new File(["index,jump\n" + digits(n).map((jump, i) => `${i},${jump}\n`).join("")], "jumps.csv"));
      await pause(700);
      return timed(() => {
        byTest("file-input").files = files.files;
        byTest("file-input").dispatchEvent(new Event("change", { bubbles: true }));
      }, () => byTest("verdict").dataset.length === String(n));
    },

    wasmLoop(shape, n) {
      generate(shape, n);
      return best(canJump);
    },

    // plainLoop needs a fresh page for each kind of array, or the loops are
    // compiled to handle both and run slower.
    plainLoop(shape, n, typed) {
      const values = shape === "ones" ? Array.from({ length: n }, () => 1) : digits(n);
      const nums = typed ? Int32Array.from(values) : values;
      return Math.min(...loops.map((loop) => best(() => loop(nums))));
    },

    // edits builds and removes a wall in an array of ones, and returns the median time.
    async edits(count) {
      await timed(() => set("go-to", 5, "change"), () => byTest("cell-lower"));
      const times = [];
      for (let k = 0; k < count; k++) {
        await pause(20);
        times.push(await timed(
          () => byTest(k % 2 ? "cell-raise" : "cell-lower").click(),
          () => byTest("verdict").dataset.reachable === String(k % 2 === 1)));
      }
      return quantile(times, 0.5);
    },

    // seeks returns the longest time of a seek, over the far end and far ways back.
    async seeks() {
      const place = () => byTest("place").textContent.replaceAll(",", "");
      for (await pause(50); place().endsWith("+"); ) await pause(50);
      const last = Number(byTest("step").max), times = [];
      for (const share of [1, 0.95, 0.5, 0.1]) {
        const step = Math.floor(share * last);
        times.push(await timed(() => set("step", step, "input"), () => place().startsWith(`step ${step} `)));
      }
      return Math.max(...times);
    },
  };
})();
