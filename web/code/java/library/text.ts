// Strings and printing. calls.ts turns the argument of print, append and valueOf into a String first.

import { text as counted } from "../../javascript/memory/operators.ts";
import { outOfBounds } from "../runtime/arrays.ts";
import { fail, notNull, refuseRun } from "../runtime/exceptions.ts";
import { Box, JavaObject, textOf } from "../runtime/objects.ts";
import type { Declarations } from "./index.ts";

type Print = (text: string) => void;

class Builder extends JavaObject {
  constructor(public content = "") {
    super();
  }

  text(): string {
    return this.content;
  }
}

/** Formats with %d, %s, %b, %c, %n and %%, and a width. */
function format(pattern: string | null, values: unknown[]): string {
  const rest = [...values];
  return notNull(pattern).replace(/%(-?[1-9]\d*)?(.?)/g, (whole, width = "0", letter: string) => {
    if (whole === "%n" || whole === "%%") return whole === "%n" ? "\n" : "%";
    const value = rest.shift();
    const type = value instanceof Box ? value.type : typeof value;
    const fits = { s: /^(?!undefined)/, d: /Integer|Long|Short|Byte/, b: /boolean/, c: /Character/ }[letter]?.test(
      type,
    );
    if (!fits) refuseRun(`the format ${whole}`);
    return width < 0 ? textOf(value).padEnd(-width) : textOf(value).padStart(Number(width));
  });
}

function charAt(text: string, index: number): number {
  if (index < 0 || index >= text.length) outOfBounds(index, text.length, "StringIndexOutOfBoundsException");
  return text.charCodeAt(index);
}

function substring(text: string, from: number, to = text.length): string {
  const fits = from >= 0 && from <= to && to <= text.length;
  if (!fits) fail("StringIndexOutOfBoundsException", `Range [${from}, ${to}) out of bounds for length ${text.length}`);
  return text.slice(from, to);
}

export const text: Declarations = {
  "String extends Comparable<String>": {
    "int length()": (own: string) => own.length,
    "boolean isEmpty()": (own: string) => own === "",
    "char charAt(int)": charAt,
    "String substring(int)": substring,
    "String substring(int, int)": substring,
    "boolean contains(String)": (own: string, part: string | null) => own.includes(notNull(part)),
    "char[] toCharArray()": (own: string) => own.split("").map((unit) => unit.charCodeAt(0)),
    "static String valueOf(String)": (given: string) => given,
    "static String format(String, Object...)": format,
  },
  StringBuilder: {
    "new()": () => new Builder(),
    "new(String)": (start: string | null) => new Builder(notNull(start)),
    "int length()": (builder: Builder) => builder.content.length,
    "StringBuilder append(String)": (builder: Builder, more: string) => {
      builder.content += counted(more);
      return builder;
    },
  },
  PrintStream: {
    "void print(String)": (print: Print, line: string) => print(line),
    "void println()": (print: Print) => print("\n"),
    "void println(String)": (print: Print, line: string) => print(`${line}\n`),
    "void printf(String, Object...)": (print: Print, pattern: string, all: unknown[]) => print(format(pattern, all)),
  },
};
