// What the loader finds in the page and in the browser, beyond the standard DOM.

/** The object that the loader shares with Go. docs/hosting.md describes each member. */
interface Shared {
  version: string;
  hash: string;
  storageBlocked: boolean;
  safe: number;
  rescue: string;
  link: string;
  canInstall: boolean;
  canAddToHomeScreen: boolean;
  install(): void;
  offline: "preparing" | "ready" | "retrying" | "unavailable";
  updateReady: boolean;
  update(): void;
  onchange: (() => void) | null;
  loadCode(): Promise<unknown>;
}

declare var jumpgame: Shared;

/** Go's runtime, which wasm_exec.js defines. The members with an underscore are private to it. */
interface Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
  _resume(): void;
  _scheduledTimeouts: Map<number, number>;
}

declare var Go: { new (): Go; prototype: Go };

interface Navigator {
  /** Whether the page was opened from the Home Screen. Only Apple's browsers have it. */
  standalone?: boolean;
}

interface WindowEventMap {
  beforeinstallprompt: Event & { prompt(): void };
}
