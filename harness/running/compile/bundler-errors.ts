import { dirname, resolve } from "node:path";
import type { Message } from "esbuild";
import type { Account } from "../../base/core/account.ts";
import { CompileError } from "./compile-error.ts";

const MOST_ERRORS = 5;

/** `inputs` are the files that esbuild got as far as reading. */
export function compileErrorOf(errors: Message[], entry: string, inputs: string[]): CompileError {
  const awaited: string[] = [];
  const [first, ...others] = errors.slice(0, MOST_ERRORS).map(({ text, location }): Account => {
    if (!location) return { message: text };
    // esbuild counts a column in bytes.
    const column = Buffer.from(location.lineText).toString("utf8", 0, location.column).length + 1;
    const place = { file: resolve(dirname(entry), location.file), line: location.line, column };
    const missing = /^Could not resolve "(.*)"/.exec(text)?.[1];
    let advice = missing === undefined ? "" : ": install the package with npm";
    if (missing?.startsWith(".")) {
      advice = ": no such file";
      awaited.push(...["", ".ts", ".js"].map((suffix) => resolve(dirname(place.file), missing + suffix)));
    }
    return { message: text + advice, place };
  });
  return new CompileError({ ...first, others }, [...inputs, ...awaited]);
}
