// The usual kind: the program reads standard input, and what it prints is checked.
import { say } from "../../base/core/language.ts";
import { profileOf } from "../../base/core/settings.ts";
import { sizeOf } from "../../base/files/content.ts";
import { isPaddedForm } from "../../running/compare/padding.ts";
import { build } from "../../running/compile/build.ts";
import { execute } from "../../running/run/execute.ts";
import { chooseCheck } from "../check/choose-check.ts";
import type { Problem } from "../workspace/problem.ts";
import { uncalledFunctionHint } from "./function/signature.ts";
import type { Kind } from "./kind.ts";

const paddingCaveat = (): string =>
  say.paddingForgiven`The output pads its lines with spaces, which the browser extension strips from samples. Select the sample on the page to see that it has them; if it does not, this is PE.`;

export async function batchKind(problem: Problem): Promise<Kind> {
  return {
    needsAnswer: true,
    isBatch: true,
    build: (request) => build({ ...request, target: profileOf(problem.settings) }),
    run: (program, { input }, options, use) => execute(program, { ...options, input }, use),
    check: await chooseCheck(problem),
    review(ruling, { language, source }, { name, answer }, output) {
      const isTrimmed = problem.settings.trimmedSamples && /^sample-\d/.test(name);
      if (ruling.verdict === "PE" && isTrimmed && answer && isPaddedForm(output, answer))
        return { verdict: "AC", caveat: paddingCaveat() };
      const isSilent = ruling.verdict === "WA" && language === "node" && sizeOf(output) === 0;
      const hint = isSilent ? uncalledFunctionHint(source) : undefined;
      return hint === undefined ? undefined : { ...ruling, hints: [hint] };
    },
  };
}
