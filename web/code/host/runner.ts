// Passes commands from Go to a worker, and the worker's replies back.

import { failure } from "../shared/fault.ts";
import type { Command, Reply } from "./contract.ts";
import type { Part } from "./parts.ts";
import { Runtime } from "./runtime.ts";

/** A command, or a `start`, that has not had its last reply. */
interface Job {
  /** The worker has the command. */
  posted?: boolean;
}

export class Runner {
  readonly #runtime: Runtime;
  readonly #onReply: (json: string) => void;
  /** Any other job has ended or was abandoned, and is not heard of again. */
  #job: Job | undefined;

  constructor(part: Part, onReply: (json: string) => void) {
    this.#runtime = new Runtime(part, (reply) => this.#receive(reply));
    this.#onReply = onReply;
  }

  /** Fetches and starts the runtime ahead of its first use. It replies only with `download`, `ready` or a fault. */
  start(): void {
    if (!this.#job) this.#begin();
  }

  /** The command stays text until it is in the worker, since its arrays may be long. */
  send(op: Command["op"], json: string): void {
    this.stop();
    this.#begin(op, json);
  }

  /** Abandons the command, and replies no more. A worker that is idle or starting is kept. */
  stop(): void {
    if (this.#job?.posted) this.#runtime.discard();
    this.#job = undefined;
  }

  async #begin(op?: Command["op"], json = ""): Promise<void> {
    const job: Job = {};
    this.#job = job;
    try {
      if (!op || op === "load") {
        await this.#runtime.prepare();
        await nextTask();
        if (!op) return this.#end(job, { type: "ready" });
        this.#reply(job, { type: "ready" });
      }
      if (job !== this.#job) return;
      this.#runtime.post(op, json);
      job.posted = true;
    } catch (error) {
      await nextTask();
      this.#end(job, failure("dead", error));
    }
  }

  #receive(reply: Reply): void {
    const job = this.#job;
    if (reply.type === "download") {
      // A job that has been posted is not waiting for the download, which is for the next worker.
      if (job && !job.posted) this.#reply(job, reply);
    } else if (job?.posted) {
      if (reply.type === "answers") this.#reply(job, reply);
      else this.#end(job, reply);
    }
  }

  #reply(job: Job, reply: Reply): void {
    if (job === this.#job) this.#onReply(JSON.stringify(reply));
  }

  /** Sends a job's last reply. The job is over by then, since Go may answer with the next command. */
  #end(job: Job, reply: Reply): void {
    if (job !== this.#job) return;
    this.#job = undefined;
    this.#onReply(JSON.stringify(reply));
  }
}

/** Resolves in a new task, so that what follows never runs inside a call from Go. */
function nextTask(): Promise<void> {
  // Unlike a timer, a message is not delayed in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
