import { findCase } from "../../verdict/judge/find-case.ts";
import type { JudgeOptions, ProblemResult } from "../../verdict/judge/judge.ts";
import { findingText } from "../report/account.ts";
import { wholeCaseText } from "../report/case-view.ts";
import { JudgeView } from "../report/judge-view.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { judgeQuietly } from "./judge-on-screen.ts";
import { outputScreen } from "./terminal.ts";

/** More than a terminal can scroll back through. */
const MOST_TERMINAL_CHARACTERS = 200_000;

/** Judges the one case that `typed` names, and keeps all of its texts. */
export async function judgeCase(
  problem: Problem,
  typed: string,
  options: JudgeOptions,
): Promise<ProblemResult> {
  const { name } = await findCase(problem, typed);
  const result = await judgeQuietly(problem, { ...options, keepsAll: true, only: (each) => each === name });
  return { ...result, cases: result.cases.filter((each) => each.name === name) };
}

export async function caseOnScreen(
  problem: Problem,
  typed: string,
  options: JudgeOptions,
): Promise<ProblemResult> {
  const screen = outputScreen();
  const view = new JudgeView(screen, problem);
  const result = await judgeCase(problem, typed, {
    ...options,
    onStart: view.onStart,
    onGenerate: view.onGenerate,
  });
  const [attempt] = result.obstacle ? [] : [...result.cases, ...result.unanswered];
  if (attempt)
    screen.print(wholeCaseText(attempt, process.stdout.isTTY ? MOST_TERMINAL_CHARACTERS : Infinity));
  if (result.unanswered.length === 0) view.finish(result);
  for (const finding of result.findings) screen.print(findingText(finding));
  return result;
}
