// A built-in entry's `answer` as an oracle. A short input is answered in the harness if that is quick, and any other in
// a process, which has more time and more stack.
import type { Entry } from "../../base/api/problem.ts";
import { Fault } from "../../base/core/fault.ts";
import { say } from "../../base/core/language.ts";
import type { Limits } from "../../base/core/limits.ts";
import type { Ruling } from "../../base/core/ruling.ts";
import { contentText, sizeOf, type Content } from "../../base/files/content.ts";
import { builtScript } from "../../base/files/package-files.ts";
import { QUICK_MS, type UserModule } from "../../running/compile/user-module.ts";
import { execute } from "../../running/run/execute.ts";
import { answerTo } from "../catalog/entry.ts";
import { ReadFailure } from "../inputs/token-reader.ts";

export type Answering = <T>(
  input: Content,
  options: { limits: Limits; signal?: AbortSignal },
  use: (run: { failure?: Ruling; output: Content }) => T | Promise<T>,
) => Promise<T>;

export class IllegalInput extends Fault {}

const MOST_BYTES_IN_HARNESS = 1 << 16;

function answerHere(entry: UserModule<Entry>, input: string): Promise<string | ReadFailure | undefined> {
  return entry.guard(QUICK_MS, () => {
    try {
      return answerTo(entry.exported, input);
    } catch (error) {
      return error instanceof ReadFailure ? error : undefined;
    }
  });
}

/** A short input is answered in the harness if that is quick, and any other in a process, which has more time and stack. */
export function runEntry(entry: UserModule<Entry>): Answering {
  const worker = { ...entry.program, artifact: builtScript("answer.cjs") };
  return async (input, options, use) => {
    const text =
      sizeOf(input) <= MOST_BYTES_IN_HARNESS
        ? await answerHere(entry, contentText(input)).catch(() => undefined)
        : undefined;
    if (text instanceof ReadFailure)
      throw new IllegalInput(say.illegalInput`The input breaks the problem's constraints (${text.message}).`);
    if (text !== undefined) return use({ output: { text } });
    return execute(worker, { ...options, input, args: [entry.program.artifact] }, use);
  };
}
