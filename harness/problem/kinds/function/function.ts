// A function problem: the judge calls a function of the script and compares what it returns. A case's input
// has one JSON value a line, one for each argument, and its answer is the returned value.
import { Fault } from "../../../base/core/fault.ts";
import { say } from "../../../base/core/language.ts";
import { languageOf } from "../../../base/core/languages.ts";
import { profileOf } from "../../../base/core/settings.ts";
import { contentText } from "../../../base/files/content.ts";
import { shown } from "../../../base/files/paths.ts";
import { realSource } from "../../../running/compile/build.ts";
import { buildNodeProgram } from "../../../running/compile/node.ts";
import type { Check } from "../../check/check.ts";
import { chooseCheck, hasChecker } from "../../check/choose-check.ts";
import type { Problem } from "../../workspace/problem.ts";
import type { Kind } from "../kind.ts";
import { callFunction } from "./call.ts";
import { compareValues } from "./compare-values.ts";
import { readPaste } from "./paste.ts";
import { showArguments } from "./signature.ts";

async function chooseValueCheck(problem: Problem): Promise<Check> {
  if (hasChecker(problem)) return chooseCheck(problem);
  return async ({ output, answer }) =>
    compareValues(contentText(output), contentText(answer), problem.settings);
}

export async function functionKind(problem: Problem, name: string): Promise<Kind> {
  const target = { ...profileOf(problem.settings), function: name };
  return {
    needsAnswer: true,
    isBatch: false,
    callee: name,
    async build(request) {
      const source = realSource(request.source);
      if (languageOf(source) !== "node")
        throw new Fault(
          `${shown(source)} cannot be run: only a TypeScript or JavaScript ${name} can be called.`,
        );
      return buildNodeProgram({ ...request, source, target });
    },
    run: (program, { input }, options, use) => callFunction(program, name, { ...options, input }, use),
    check: await chooseValueCheck(problem),
    showInput: ({ source }, input, maxBytes) => showArguments(source, name, input, maxBytes),
    debugTitle: say.printed`printed`,
    paste: { request: say.pasteTable`Paste the table of examples, or one argument a line`, read: readPaste },
  };
}
