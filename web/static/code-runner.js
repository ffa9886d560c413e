// Passes commands from Go to a worker, and the worker's replies back.

import { nextTask } from "./code-parts.js";
import { Fault } from "./code-runtimes.js";

/** @import { Runtime } from "./code-runtimes.js" */

/** @typedef {{op: "load" | "run" | "trace", arrays?: number[][]}} Command */
/** @typedef {{output?: string, outputCut?: boolean}} Printed */
/** @typedef {Printed & {type: "answers", values: string[], steps: number[], millis?: number[]}} Answers */
/** @typedef {Printed & {type: "loaded" | "trace" | "fault", fault?: {kind: string}}} LastReply */

/**
 * A command, or a `start`, that has not had its last reply.
 * @typedef {object} Job
 * @property {Command} [command]
 * @property {boolean} [posted] The worker has the command.
 * @property {number} unanswered The arrays that have no result yet.
 * @property {Required<Answers>} [joined] The results that Go has not been sent yet.
 */

const JOIN_MS = 33;

export class Runner {
  #runtime;
  #onReply;
  /** @type {Worker | undefined} The worker that has the loaded code. */
  #worker;
  /** @type {Job | undefined} Any other job has ended or was abandoned, and is not heard of again. */
  #job;

  /**
   * @param {Runtime} runtime
   * @param {(json: string) => void} onReply
   */
  constructor(runtime, onReply) {
    this.#runtime = runtime;
    this.#onReply = onReply;
  }

  start() {
    if (!this.#job) this.#begin({ unanswered: 0 });
  }

  /** @param {string} json */
  send(json) {
    /** @type {Command} */
    const command = JSON.parse(json);
    this.stop();
    this.#begin({ command, unanswered: command.arrays?.length ?? 0 });
  }

  stop() {
    if (this.#job?.posted) this.#discardWorker();
    this.#job = undefined;
  }

  /** @param {Job} job */
  async #begin(job) {
    this.#job = job;
    try {
      if (!job.command || job.command.op === "load") await this.#load(job);
      else this.#post(job, job.command);
    } catch (error) {
      await nextTask();
      this.#fail(job, error instanceof Fault ? error : new Fault("dead", String(error)));
    }
  }

  /**
   * Gets the runtime ready, and passes on the job's `load` if it has one.
   * @param {Job} job
   */
  async #load(job) {
    let preparing = true;
    const fields = await this.#runtime.prepare((received, total) => {
      if (preparing) this.#reply(job, { type: "download", received, total });
    });
    preparing = false;
    await nextTask();
    if (!job.command) return this.#end(job, { type: "ready" });
    this.#reply(job, { type: "ready" });
    if (job !== this.#job) return;
    if (this.#worker) this.#runtime.release(this.#worker);
    this.#adopt(this.#runtime.worker());
    this.#post(job, { ...job.command, ...fields });
  }

  /** @param {Worker | undefined} worker */
  #adopt(worker) {
    this.#worker = worker;
    if (!worker) return;
    worker.onmessage = ({ data }) => {
      if (worker === this.#worker) this.#receive(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker !== this.#worker) return;
      this.#discardWorker();
      if (this.#job?.posted) this.#fail(this.#job, new Fault("dead", event.message || "the worker stopped"));
    };
  }

  #discardWorker() {
    if (this.#worker) this.#runtime.discard(this.#worker);
    this.#worker = undefined;
  }

  /**
   * @param {Job} job
   * @param {Command} command
   */
  #post(job, command) {
    if (!this.#worker) throw new Fault("dead", "the worker has stopped");
    this.#worker.postMessage(command);
    job.posted = true;
  }

  /** @param {Answers | LastReply} message */
  #receive(message) {
    if (message.type !== "answers" && message.fault?.kind === "dead") this.#discardWorker();
    const job = this.#job;
    if (!job?.posted) return;
    if (message.type !== "answers") return this.#end(job, message);

    if (!job.joined) {
      job.joined = { type: "answers", values: [], steps: [], millis: [], output: "", outputCut: false };
      setTimeout(() => this.#flush(job), JOIN_MS);
    }
    const joined = join(job.joined, message);
    job.unanswered -= message.values.length;
    if (job.unanswered <= 0) {
      job.joined = undefined;
      this.#end(job, joined);
    }
  }

  /** @param {Job} job */
  #flush(job) {
    const { joined } = job;
    job.joined = undefined;
    if (joined) this.#reply(job, joined);
  }

  /**
   * @param {Job} job
   * @param {object} reply
   */
  #reply(job, reply) {
    if (job === this.#job) this.#onReply(JSON.stringify(reply));
  }

  /**
   * Sends a job's last reply. The job is over by then, since Go may answer with the next command.
   * @param {Job} job
   * @param {object} reply
   */
  #end(job, reply) {
    this.#flush(job);
    if (job !== this.#job) return;
    this.#job = undefined;
    this.#onReply(JSON.stringify(reply));
  }

  /**
   * @param {Job} job
   * @param {Fault} fault
   */
  #fail(job, { kind, message }) {
    this.#end(job, { type: "fault", fault: { kind, message, line: 0 } });
  }
}

/**
 * Adds more results to joined, and returns it.
 * @param {Required<Answers>} joined
 * @param {Answers} more
 */
function join(joined, more) {
  joined.values.push(...more.values);
  joined.steps.push(...more.steps);
  joined.millis.push(...(more.millis ?? []));
  joined.output += more.output ?? "";
  joined.outputCut ||= more.outputCut ?? false;
  return joined;
}
