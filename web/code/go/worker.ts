// Starts the runner of Go, which is itself written in Go, and passes commands and replies on.

import { failure } from "../shared/fault.ts";
import { fileURL } from "../shared/files.ts";
import { isolate, post } from "../shared/isolate.ts";

/** What wasm_exec.js defines. */
declare class Go {
  importObject: { gojs: Record<string, (sp: number) => void> };
  env: Record<string, string>;
  mem: DataView;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** run/memory.go has a lower limit, and names the line. This one is for what it cannot see, such as a huge array type. */
const maxMemoryBytes = 1500 * 2 ** 20;

/**
 * The addresses of Go's functions start here. Package reflect stores some as pointers, so in a heap that reaches this
 * far the collector may find one that seems to lead to free memory. Memory never shrinks, so such a worker is replaced.
 */
const wornBytes = 256 * 2 ** 20;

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
  go.env = { GODEBUG: "invalidptr=0" }; // See wornBytes.
  capMemory(go);
  const { instance } = await WebAssembly.instantiateStreaming(fetch(fileURL("runner.wasm")), go.importObject);
  isolate();
  // main.go calls these.
  Reflect.set(self, "goRunner", {
    reply: (json: string) => post({ ...JSON.parse(json), worn: go.mem.byteLength > wornBytes }),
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
