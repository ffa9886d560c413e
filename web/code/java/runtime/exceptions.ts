// Java's exceptions, and the other ways in which a run ends early.

import { FaultError } from "../../shared/fault.ts";

const inJavaUtil = /^(NoSuchElement|EmptyStack|ConcurrentModification)Exception$/;

export class JavaException extends Error {
  /** The exception whose stack tells the line: this one, or its cause. */
  origin: Error = this;

  constructor(
    readonly type: string,
    readonly detail: string | null = null,
  ) {
    super(type);
  }

  override toString(): string {
    const name = `java.${inJavaUtil.test(this.type) ? "util" : "lang"}.${this.type}`;
    return this.detail === null ? name : `${name}: ${this.detail}`;
  }
}

export function fail(type: string, detail?: string): never {
  throw new JavaException(type, detail);
}

export function raise(error: Error | null): never {
  throw notNull(error);
}

export function notNull<T>(value: T | null): T {
  return value === null ? fail("NullPointerException") : value;
}

/** Ends a run that cannot go on exactly as on a JVM. `construct` follows "it uses". */
export function refuseRun(construct: string): never {
  throw new FaultError("unsupported", construct);
}

/** Runs the static initializers of a class, and returns its static fields. */
export function initialise(info: { statics?: object }, run: () => void): object {
  const statics = {};
  info.statics = statics;
  try {
    run();
  } catch (error) {
    // Every later use must fail too, and not see half of the fields.
    delete info.statics;
    if (!(error instanceof JavaException)) throw error;
    throw Object.assign(new JavaException("ExceptionInInitializerError"), { origin: error.origin });
  }
  return statics;
}
