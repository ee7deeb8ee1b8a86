import { basename } from "node:path";
import { readSource } from "../files/source.ts";
import { compare, ruleFor } from "../compare/compare.ts";
import { Fault } from "../core/fault.ts";
import { languageOf } from "../core/languages.ts";
import { withContent } from "../files/content.ts";
import { shown } from "../files/paths.ts";
import { fileCalled, type Problem } from "../workspace/problem.ts";
import type { Check } from "./check.ts";
import { programChecker } from "./program-checker.ts";
import type { Declaration, Referee } from "./protocol.ts";
import { scriptChecker } from "./script-checker.ts";

/** Exit code 0 is AC under one protocol and a failure under the other, so the protocol is never guessed. */
export function declaredBySource(role: Referee["role"], source: string): Declaration {
  const file = basename(source);
  if (/#\s*include\s*["<]testlib\.h/.test(readSource(source).text)) return { file, protocol: "testlib" };
  throw new Fault(
    `Say in problem.json how to call ${shown(source)}: "${role}": { "file": "${file}", "protocol": "testlib" } (or "kattis").`,
  );
}

export function hasChecker({ settings, folder }: Problem): boolean {
  return settings.checker !== undefined || fileCalled(folder, "checker") !== undefined;
}

/** The problem's checker if it has one, else its judge's comparison rule. */
export async function chooseCheck(problem: Problem): Promise<Check> {
  if (problem.settings.checker) return programChecker(problem, problem.settings.checker);
  const source = fileCalled(problem.folder, "checker");
  if (source === undefined) {
    const rule = ruleFor(problem.settings);
    return async (files, { isJavaScript }) =>
      withContent(files.output, (output) =>
        withContent(files.answer, (answer) => compare(output, answer, rule, isJavaScript)),
      );
  }
  return languageOf(source) === "node"
    ? scriptChecker(problem, source)
    : programChecker(problem, declaredBySource("checker", source));
}
