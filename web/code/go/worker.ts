// Starts the runner of Go, which is itself written in Go, and passes commands and replies on.

import { failure } from "../shared/fault.ts";
import { fileURL } from "../shared/files.ts";
import { isolate, post } from "../shared/isolate.ts";

/** What wasm_exec.js defines. */
declare class Go {
  importObject: { gojs: Record<string, (sp: number) => void> };
  mem: DataView;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** run/memory.go has a lower limit, and names the line. This one is for what it cannot see, such as a huge array type. */
const maxMemoryBytes = 1500 * 2 ** 20;

/** Ends the runner when it asks for too much. Go calls this import whenever its memory has grown. */
function capMemory(go: Go): void {
  const { gojs } = go.importObject;
  const onGrowth = gojs["runtime.resetMemoryDataView"];
  gojs["runtime.resetMemoryDataView"] = (sp) => {
    onGrowth?.(sp);
    if (go.mem.byteLength > maxMemoryBytes) throw new RangeError("The memory is full.");
  };
}

async function start(): Promise<void> {
  await import(fileURL("wasm_exec.js"));
  const go = new Go();
  capMemory(go);
  const { instance } = await WebAssembly.instantiateStreaming(fetch(fileURL("runner.wasm")), go.importObject);
  isolate();
  // main.go calls these.
  Reflect.set(self, "goRunner", {
    reply: (json: string) => post(JSON.parse(json)),
    ready: (handle: (json: string) => void) => {
      self.addEventListener("message", ({ data }: MessageEvent<string>) => handle(data));
      post({ type: "ready" });
    },
  });
  // An error that is thrown through Go reaches the host by itself, which then starts another worker.
  await go.run(instance);
  post(failure("dead", "The runner has ended."));
}

start().catch((error) => post(failure("start", error)));
