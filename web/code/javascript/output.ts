// Keeps the start of what a command prints.

import type { Printed } from "../host/contract.ts";
import { show } from "./show.ts";

const maxLength = 2000;

export class Output {
  #text = "";
  /** How much more the command may print. It is negative once something has been cut. */
  #room = maxLength;
  #cut = false;

  /** Makes the console print here, from now on. */
  captureConsole(): void {
    const log = (...values: unknown[]) => this.#print(values);
    for (const name of Object.keys(console)) {
      Reflect.set(console, name, /^(log|info|warn|error|debug|table|dir)$/.test(name) ? log : () => {});
    }
  }

  reset(): void {
    this.take();
    this.#room = maxLength;
  }

  /** Returns the text that has not been taken yet. */
  takeText(): string {
    const text = this.#text;
    this.#text = "";
    return text;
  }

  /** Returns what the next reply has to tell. */
  take(): Printed {
    const printed = { ...(this.#text && { output: this.takeText() }), ...(this.#cut && { outputCut: true }) };
    this.#cut = false;
    return printed;
  }

  readonly write = (text: string): void => {
    if (this.#room < 0) return;
    this.#text += text.slice(0, this.#room);
    this.#room -= text.length;
    this.#cut = this.#room < 0;
  };

  #print(values: unknown[]): void {
    if (this.#room < 0) return;
    this.write(`${values.map((value) => (typeof value === "string" ? value : show(value, 200))).join(" ")}\n`);
  }
}
