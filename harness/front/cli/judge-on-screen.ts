// Judges a problem while the user watches, and after the verdict looks for the line to blame.
import type { Finding } from "../../base/core/account.ts";
import type { Attempt } from "../../verdict/judge/attempt.ts";
import { judgeProblem, type JudgeOptions, type ProblemResult } from "../../verdict/judge/judge.ts";
import { suspectsOf } from "../../verdict/judge/notes.ts";
import { findingText } from "../report/account.ts";
import { JudgeView } from "../report/judge-view.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { outputScreen } from "./terminal.ts";
import { say } from "../../base/core/language.ts";

async function findingsOn({ trial }: ProblemResult, suspects: Attempt[]): Promise<Finding[]> {
  return suspects.length === 0
    ? []
    : (await import("../../verdict/diagnose/diagnose.ts")).diagnose(trial!, ...suspects);
}

/** Like `judgeOnScreen`, but prints nothing. */
export async function judgeQuietly(problem: Problem, options: JudgeOptions): Promise<ProblemResult> {
  const result = await judgeProblem(problem, options);
  return { ...result, findings: await findingsOn(result, suspectsOf(result)) };
}

/** `onJudged` hears the verdict as soon as it is on screen, ahead of any findings. */
export async function judgeOnScreen(
  problem: Problem,
  options: JudgeOptions & { onJudged?: (result: ProblemResult) => void },
): Promise<ProblemResult> {
  const screen = outputScreen();
  const view = new JudgeView(screen, problem);
  const { onStart, onGenerate } = view;
  function onCase(attempt: Attempt): void {
    view.onCase(attempt);
    options.onCase?.(attempt);
  }
  const result = await judgeProblem(problem, { ...options, onStart, onGenerate, onCase });
  view.finish(result);
  options.onJudged?.(result);

  const suspects = suspectsOf(result);
  if (suspects.length > 0) screen.status(say.blaming`looking for the line to blame`);
  const findings = await findingsOn(result, suspects).finally(() => screen.status(""));
  for (const finding of findings) screen.print(findingText(finding));
  return { ...result, findings };
}
