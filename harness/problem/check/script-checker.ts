// checker.ts, or a built-in entry's `check`, called inside the harness.
import type { Checker } from "../../base/api/index.ts";
import { loadUserModule, type UserModule } from "../../running/compile/user-module.ts";
import { ReadFailure, TokenReader } from "../inputs/token-reader.ts";
import { Fault } from "../../base/core/fault.ts";
import type { Ruling } from "../../base/core/ruling.ts";
import { firstLines } from "../../base/core/text.ts";
import { contentText } from "../../base/files/content.ts";
import { shown } from "../../base/files/paths.ts";
import type { Problem } from "../workspace/problem.ts";
import { CHECKER_TIMEOUT_MS, type Check } from "./check.ts";
import type { Entry } from "../../base/api/problem.ts";
import { checkedBy } from "../catalog/entry.ts";
import { say } from "../../base/core/language.ts";

export async function scriptChecker(problem: Problem, source: string): Promise<Check> {
  const usage = "defineChecker(({ input, output, answer }) => …)";
  const checker = await loadUserModule<Checker>(
    source,
    problem.workspace,
    usage,
    (exported) => typeof exported === "function",
  );

  return async (files) => {
    const [input, output, answer] = [files.input, files.output, files.answer].map(
      (content) => new TokenReader(contentText(content)),
    );
    // In a box, so that a promise is not awaited and taken for a result.
    const [result] = await checker.guard(CHECKER_TIMEOUT_MS, (): [unknown] => {
      try {
        const returned = checker.exported({ input, output, answer });
        if (returned === true && output.touched) output.requireEnd();
        return [returned];
      } catch (error) {
        if (!(error instanceof ReadFailure)) throw error;
        if (error.reader === output) return [error.message];
        error.message = `could not read the ${error.reader === input ? "input" : "answer"}: ${error.message}`;
        throw error;
      }
    });
    return rulingOf(result, source);
  };
}

export function entryChecker(entry: UserModule<Entry>): Check {
  return async (files) => {
    const [input, output, answer] = [files.input, files.output, files.answer].map((each) =>
      contentText(each),
    );
    const result = await entry.guard(CHECKER_TIMEOUT_MS, () =>
      checkedBy(entry.exported, input, output, answer),
    );
    return rulingOf(result, entry.program.source);
  };
}

function rulingOf(result: unknown, source: string): Ruling {
  if (result === true) return { verdict: "AC" };
  if (result === false || typeof result === "string")
    return {
      verdict: "WA",
      message: firstLines(result || say.checkerRejected`the checker rejected the output`, 5),
    };
  if (result instanceof Promise) result.catch(() => undefined);
  throw new Fault(
    `${shown(source)} must return true, false or a reason, but returned ${result instanceof Promise ? "a promise" : typeof result}.`,
  );
}
