// checker.ts, or a built-in entry's `check`, called inside the harness.
import type { Checker } from "../../base/api/index.ts";
import type { Entry } from "../../base/api/problem.ts";
import { Fault } from "../../base/core/fault.ts";
import { say } from "../../base/core/language.ts";
import type { Ruling } from "../../base/core/verdict.ts";
import { firstLines } from "../../base/core/text.ts";
import { contentText } from "../../base/files/content.ts";
import { shown } from "../../base/files/paths.ts";
import { loadUserModule, type UserModule } from "../../running/compile/user-module.ts";
import { checkedBy } from "../catalog/entry.ts";
import { TokenReader } from "../inputs/token-reader.ts";
import type { Problem } from "../workspace/problem.ts";
import { CHECKER_TIMEOUT_MS, type Check } from "./check.ts";

export async function scriptChecker(problem: Problem, source: string): Promise<Check> {
  const usage = "defineChecker(({ input, output, answer }) => …)";
  const isChecker = (exported: unknown): boolean => typeof exported === "function";
  const checker = await loadUserModule<Checker>(source, problem.workspace, usage, isChecker);

  return async (files) => {
    const input = new TokenReader(contentText(files.input), { side: "input" });
    const answer = new TokenReader(contentText(files.answer), { side: "answer" });
    const output = new TokenReader(contentText(files.output));
    const checking = (): unknown => {
      const returned = checker.exported({ input, output, answer });
      if (returned === true && output.position > 0) output.requireEnd();
      return returned;
    };
    // In a box, so that a promise is not awaited and taken for a result.
    const [result] = await checker.guard(CHECKER_TIMEOUT_MS, () => [output.ruledBy(checking)]);
    return rulingOf(result, source);
  };
}

export function entryChecker(entry: UserModule<Entry>): Check {
  return async ({ input, output, answer }) => {
    const checking = (): unknown =>
      checkedBy(entry.exported, contentText(input), contentText(output), contentText(answer));
    return rulingOf(await entry.guard(CHECKER_TIMEOUT_MS, checking), entry.program.source);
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
