// The usual kind: the program reads standard input, and what it prints is checked.
import { chooseCheck } from "../check/choose-check.ts";
import { build } from "../compile/build.ts";
import { profileOf } from "../core/settings.ts";
import { execute } from "../run/execute.ts";
import type { Problem } from "../workspace/problem.ts";
import type { Kind } from "./kind.ts";

export async function batchKind(problem: Problem): Promise<Kind> {
  return {
    needsAnswer: true,
    isBatch: true,
    build: (request) => build({ ...request, target: profileOf(problem.settings) }),
    run: (program, { input }, options, use) => execute(program, { ...options, input }, use),
    check: await chooseCheck(problem),
  };
}
