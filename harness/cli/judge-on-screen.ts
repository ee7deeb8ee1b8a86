// Judges a problem while the user watches, and after the verdict looks for the line to blame.
import type { Finding } from "../core/account.ts";
import { hasFailed, type Attempt } from "../judge/attempt.ts";
import { judgeProblem, type JudgeOptions, type ProblemResult } from "../judge/judge.ts";
import { narrowPass } from "../judge/notes.ts";
import { findingText } from "../report/account.ts";
import { JudgeView } from "../report/judge-view.ts";
import type { Problem } from "../workspace/problem.ts";
import { outputScreen } from "./terminal.ts";

/** The first failure of each verdict, as the report explains them, or else a pass with little time to spare. */
function suspectsOf({ cases, unanswered, trial, limits }: ProblemResult): Attempt[] {
  if (trial?.program.language !== "node" || !limits) return [];
  const failures = cases.filter((each) => hasFailed(each) && each.verdict !== "JE");
  const attempts = [...cases, ...unanswered];
  const narrow = attempts.length > 0 && narrowPass(attempts, limits.cpuMs);
  return narrow
    ? [narrow]
    : failures.filter((each) => each === failures.find(({ verdict }) => verdict === each.verdict));
}

async function findingsOn({ trial }: ProblemResult, suspects: Attempt[]): Promise<Finding[]> {
  return suspects.length === 0 ? [] : (await import("../diagnose/diagnose.ts")).diagnose(trial!, ...suspects);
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
  const { onStart, onGenerate, onCase } = view;
  const result = await judgeProblem(problem, { ...options, onStart, onGenerate, onCase });
  view.finish(result);
  options.onJudged?.(result);

  const suspects = suspectsOf(result);
  if (suspects.length > 0) screen.status("looking for the line to blame");
  const findings = await findingsOn(result, suspects).finally(() => screen.status(""));
  for (const finding of findings) screen.print(findingText(finding));
  return { ...result, findings };
}
