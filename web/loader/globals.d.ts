// What the loader finds in the page and in the browser, beyond the standard DOM.

/** The object that the loader shares with Go. Go sets only `rescue`, `link` and `onchange`. */
interface Shared {
  version: string;
  /** The link that the page opened with, without the #. */
  hash: string;
  /** Site data is blocked, and localStorage is a stand-in that keeps nothing. */
  storageBlocked: boolean;
  /** How many starts in a row have crashed, up to 2. */
  crashCount: number;
  /** The array's text, for the crash panel. */
  rescue: string;
  /** The current link, which goes into the address after a crash. */
  link: string;
  canInstall: boolean;
  installed: boolean;
  /** It was installed while this page was open. */
  justInstalled: boolean;
  /** This page is the installed app, and not a tab. */
  runsAsApp: boolean;
  install(): void;
  /** It is "unavailable" over plain HTTP, with site data blocked, or if the browser refuses the service worker. */
  offline: "preparing" | "ready" | "retrying" | "unavailable";
  findStored(): Promise<string>;
  buildNodes(plan: string): Node[];
  updateReady: boolean;
  update(): void;
  /** Called when `canInstall`, `installed`, `offline` or `updateReady` changes. */
  onchange: (() => void) | null;
  /** Resolves to the code host. It is null in a build without npm. */
  loadCode: (() => Promise<unknown>) | null;
}

/** What is stored for offline use. A part without languages belongs to the editor. */
interface Stored {
  app: boolean;
  parts: { languages: string[]; stored: boolean }[];
}

declare var jumpgame: Shared;

/** Go's runtime, which wasm_exec.js defines. The members with an underscore are private to it. */
interface Go {
  env: { GOMEMLIMIT?: string };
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
