// monkey returns a function that does a number of random things to the app,
// and holds the verdict against an oracle after each. It resolves to how many
// verdicts it has checked. The seed fixes the choices, but not how far a run
// has played when they come, so a failure lists the latest moves.
function monkey(seed) {
  const below = (n) => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8) % n;
  const anyOf = (list) => list[below(list.length || 1)];
  const byTestID = (id) => document.querySelector(`[data-testid=${id}]`);
  const log = [];

  // usable returns the matches that a user could reach now.
  const usable = (selector) =>
    [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter((e) => e.checkVisibility());

  // turn lets the app draw. A message is quicker than a frame or a timer.
  const channel = new MessageChannel();
  const turn = () => new Promise((done) => ((channel.port1.onmessage = done), channel.port2.postMessage(0)));
  const frame = () => new Promise(requestAnimationFrame);

  const array = () => Array.from({ length: anyOf([0, 1, 2, 3, 5, 8, 13, 40, 90]) }, () => anyOf([0, 1, 1, 2, 2, 3, 4, 9, 1e9]));

  function set(field, value, event = "input") {
    if (!field) return;
    field.value = value;
    field.dispatchEvent(new Event(event, { bubbles: true }));
    return `${field.dataset.testid ?? field.ariaLabel} = ${value}`;
  }

  function click(selector) {
    const button = anyOf(usable(selector));
    button?.focus();
    button?.click();
    return button && (button.dataset.testid ?? button.textContent);
  }

  const moves = {
    // Not those that leave the page, or download, or take seconds.
    button: () => click("button:not(.export *, [data-testid=export-shelf], [data-testid=fetch-all]), summary"),
    player: () => click(".transport button, .ways button, [data-testid=close-code], [data-testid=replay]"),
    play: () => click("#play"),
    view: () => click("nav button"),
    watch: () => click("#tab-watch, [data-testid=tour-leave], [data-testid=exit-present]"),
    undo: () => click("[data-testid=undo], [data-testid=redo]"),
    type: () => set(usable("#array")[0], array().join(anyOf([",", " ", ", "])) + anyOf(["", "", "", "", ",-1", " x", "["])),
    field: () => set(anyOf(usable("#answer.field, #save-name, [data-testid=random-cells]")), anyOf(["", "0", "3", "17", "-1", "x"])),
    seek: () => set(usable("#step")[0], below(60)),
    choose() {
      const select = anyOf(usable("select"));
      return set(select, anyOf(select?.options ?? [])?.value, "change");
    },
    key() {
      const target = anyOf([usable("#stage")[0], undefined]) ?? document.activeElement;
      const key = anyOf([..."0123 []w+z", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "Enter", "Escape", "Escape", "Delete", "Backspace", "Insert"]);
      target.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey: key === "z", bubbles: true, cancelable: true }));
      return key;
    },
    pointer() {
      const cell = anyOf(usable("[role=option]"));
      if (!cell) return;
      const { x, y, width, height } = cell.getBoundingClientRect();
      const [dx, dy] = anyOf([[0, 0], [0, 0], [0, -40], [0, 40], [120, 0], [-120, 0]]);
      // One press in five is never released, so the next move comes in mid-drag.
      for (const [type, part] of [["down", 0], ["move", 1], [below(5) ? "up" : "move", 1]]) {
        const at = { clientX: x + width / 2 + dx * part, clientY: y + height / 2 + dy * part };
        byTestID("stage")?.dispatchEvent(new PointerEvent("pointer" + type, { ...at, isPrimary: true, bubbles: true }));
      }
      return `${cell.id} by ${dx},${dy}`;
    },
    async history() {
      const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
      const step = `step=${below(9)}&view=${anyOf(["watch", "watch", "compare", "practice"])}`;
      const link = `nums=${array()}&${step}&move=${log.length}`;
      location.hash = link;
      await changed;
      if (below(2)) return link;
      await new Promise((done) => (addEventListener("popstate", done, { once: true }), history.back()));
      return link + ", and back";
    },
    wait: frame,
  };
  const deck = Object.entries({ button: 8, player: 4, play: 2, view: 1, watch: 2, undo: 3, type: 3, field: 2, seek: 1, choose: 1, key: 8, pointer: 4, history: 1, wait: 2 })
    .flatMap(([name, copies]) => Array(copies).fill(name));

  // fewestJumps tries every jump, and returns -1 if none gets there.
  function fewestJumps(nums) {
    const jumps = nums.map((_, i) => (i ? Infinity : 0));
    nums.forEach((value, i) => {
      for (let j = i + 1; j <= i + value && j < nums.length; j++) jumps[j] = Math.min(jumps[j], jumps[i] + 1);
    });
    return jumps.at(-1) === Infinity ? -1 : (jumps.at(-1) ?? 0);
  }

  // compare returns the verdict and the oracle's, if the page shows one and an array for it.
  function compare() {
    const text = byTestID("array-input")?.value, shown = byTestID("verdict")?.dataset;
    if (!shown || !/^(\[[\d, ]*\]|[\d, ]+)$/.test(text) || byTestID("input-error") || byTestID("input-note")) return;
    const nums = (text.match(/\d+/g) ?? []).map(Number), jumps = fewestJumps(nums);
    return [[shown.length, shown.reachable, shown.jumps].join(), [nums.length, jumps >= 0, jumps].join()];
  }

  return async (count) => {
    let checked = 0;
    while (count--) {
      const move = anyOf(deck);
      log.push(`${move}: ${await moves[move]()}`);
      const fail = (why) => Error(`${why} after move ${log.length}; the last were\n${log.slice(-12).join("\n")}`);
      await turn();
      // The field changes at once, and the verdict with the next drawing.
      let pair;
      for (let frames = 0; (pair = compare()) && pair[0] !== pair[1]; frames++) {
        if (frames === 300) throw fail(`${byTestID("array-input").value} has the verdict ${pair[0]}, not ${pair[1]},`);
        await frame();
      }
      if (!document.documentElement.hasAttribute("data-ready")) throw fail("a crash");
      if (pair) checked++;
    }
    return checked;
  };
}
