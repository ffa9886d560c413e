// Runs a learner's canJump away from the page. The first message has the code.
// Each later one has arrays, and gets one reply for each: a boolean, {answer, millis}
// if it is timed, or {fault, message, line}, after which nothing more is run.
"use strict";
(() => {
  const reply = postMessage.bind(self);
  const now = performance.now.bind(performance);
  const load = importScripts.bind(self);
  let source, solve;

  // The worker's policy forbids the network. A host that sends no headers has
  // no policy on the first visit, so the means are removed as well.
  const forbidden = ["fetch", "XMLHttpRequest", "WebSocket", "WebSocketStream", "WebTransport", "EventSource", "importScripts",
    "Worker", "caches", "indexedDB", "BroadcastChannel", "navigator", "FontFace", "postMessage", "close"];
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of forbidden) delete scope[name];
  }
  for (const name of Object.keys(console)) console[name] = () => {}; // thousands of calls would flood it
  self.module = { exports: {} };

  // Exceptions are left uncaught, since only this event has their line.
  addEventListener("error", (event) => {
    event.preventDefault();
    const message = event.message.replace(/^Uncaught /, "").replace(/Failed to execute 'importScripts' on '\w+': /, "");
    let fault = /call stack|too much recursion/i.test(message) ? "overflow" : "exception";
    if (!solve) fault = event.error instanceof SyntaxError ? "syntax" : "loading";
    reply({ fault, message: message.slice(0, 300), line: event.filename === source ? event.lineno : 0 });
  });

  function find() {
    if (typeof canJump === "function") return canJump;
    if (typeof Solution === "function" && Solution.prototype?.canJump) return (nums) => new Solution().canJump(nums);
    return [module.exports, module.exports?.canJump].find((f) => typeof f === "function");
  }

  // time returns the best of a few mean times, each over enough calls for a coarse clock.
  function time(nums) {
    let best = Infinity;
    for (let round = 0; round < 3 && (round === 0 || best < 50); round++) {
      const start = now();
      let calls = 0;
      do solve(nums.slice()), calls++;
      while (now() - start < 10);
      best = Math.min(best, (now() - start) / calls);
    }
    return best;
  }

  function describe(value) {
    if (value instanceof Promise) return "a promise";
    return Object(value) === value ? "an object" : typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : String(value);
  }

  addEventListener("message", ({ data: { code, arrays, timed } }) => {
    if (code !== undefined) {
      load((source = URL.createObjectURL(new Blob([code], { type: "text/javascript" }))));
      if (!(solve = find())) return reply({ fault: "missing", message: "", line: 0 });
    }
    if (!solve || !arrays) return;
    for (const nums of JSON.parse(arrays)) {
      const start = now();
      const answer = solve(nums.slice());
      const first = now() - start;
      if (typeof answer !== "boolean") return reply({ fault: "type", message: describe(answer), line: 0 });
      reply(timed ? { answer, millis: first > 200 ? first : time(nums) } : answer);
    }
  });
})();
