// Judges a problem while the user watches, and after the verdict looks for the line to blame.
import type { Attempt } from "../../verdict/judge/attempt.ts";
import { judgeProblem, type JudgeOptions, type ProblemResult } from "../../verdict/judge/judge.ts";
import { suspectsOf } from "../../verdict/judge/notes.ts";
import { findingText } from "../report/account.ts";
import { JudgeView } from "../report/judge-view.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { outputScreen } from "./terminal.ts";
import { say } from "../../base/core/language.ts";
import { findCase } from "../../verdict/judge/case-list.ts";
import { wholeCaseText } from "../report/case-view.ts";
import type { Screen } from "../report/style.ts";

/** More than a terminal can scroll back through. */
const MOST_TERMINAL_CHARACTERS = 200_000;

async function withFindings(result: ProblemResult, screen: Screen): Promise<ProblemResult> {
  const suspects = suspectsOf(result.trial, [...result.cases, ...result.unanswered]);
  if (suspects.length === 0) return result;
  screen.status(say.blaming`looking for the line to blame`);
  const { diagnose } = await import("../../verdict/diagnose/diagnose.ts");
  const findings = await diagnose(result.trial!, ...suspects).finally(() => screen.status(""));
  for (const finding of findings) screen.print(findingText(finding));
  return { ...result, findings };
}

/** `onJudged` hears the verdict as soon as it is on screen, ahead of any findings. */
export async function judgeOnScreen(
  problem: Problem,
  options: JudgeOptions & { onJudged?: (result: ProblemResult) => void },
  screen: Screen = outputScreen(),
): Promise<ProblemResult> {
  const view = new JudgeView(screen, problem);
  const { onStart, onGenerate } = view;
  function onCase(attempt: Attempt): void {
    view.onCase(attempt);
    options.onCase?.(attempt);
  }
  const result = await judgeProblem(problem, { ...options, onStart, onGenerate, onCase });
  view.finish(result);
  options.onJudged?.(result);
  return withFindings(result, screen);
}

/** Judges the one case that `typed` names, and shows all of its texts. */
export async function caseOnScreen(
  problem: Problem,
  typed: string,
  options: JudgeOptions,
  screen: Screen = outputScreen(),
): Promise<ProblemResult> {
  const view = new JudgeView(screen, problem);
  const { onStart, onGenerate } = view;
  const { name } = await findCase(problem, typed);
  const only = (each: string): boolean => each === name;
  const judged = await judgeProblem(problem, { ...options, onStart, onGenerate, only, keepsAll: true });
  const result = { ...judged, cases: judged.cases.filter((each) => only(each.name)) };
  const [attempt] = result.obstacle ? [] : [...result.cases, ...result.unanswered];
  if (attempt)
    screen.print(wholeCaseText(attempt, process.stdout.isTTY ? MOST_TERMINAL_CHARACTERS : Infinity));
  if (result.unanswered.length === 0) view.finish(result);
  return withFindings(result, screen);
}
