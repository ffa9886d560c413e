// Lets a Go test use the runner in the folder that its argument names. Each line of standard input is a command, and
// each line of standard output a reply.

import { createInterface } from "node:readline";
import { bundle, compile, startThread } from "./runner.js";

const url = await bundle(`../${process.argv[2]}/worker.ts`);
const files = compile(process.argv[2]);
const write = (reply) => process.stdout.write(`${JSON.stringify(reply)}\n`);

/** Resolves to a thread that is ready for commands. */
function start() {
  const started = startThread(url, files);
  return new Promise((resolve) => {
    const receive = (reply) => {
      if (reply.type === "ready") return resolve(started);
      if (reply.fault?.kind === "dead") {
        started.terminate();
        thread = start();
      }
      isWorn ||= reply.worn;
      write(reply);
    };
    started.on("message", receive);
    started.on("error", (error) => receive({ type: "fault", fault: { kind: "dead", message: String(error) } }));
  });
}

let isWorn = false;
let thread = start();
for await (const command of createInterface({ input: process.stdin })) {
  if (isWorn && JSON.parse(command).op === "load") {
    (await thread).terminate();
    isWorn = false;
    thread = start();
  }
  (await thread).postMessage(command);
}
process.exit();
