import { judgeProblem, type JudgeOptions, type ProblemResult } from "../judge/judge.ts";
import { JudgeView } from "../report/judge-view.ts";
import type { Problem } from "../workspace/problem.ts";
import { outputScreen } from "./terminal.ts";

export async function judgeOnScreen(problem: Problem, options: JudgeOptions): Promise<ProblemResult> {
  const view = new JudgeView(outputScreen(), problem);
  const { onStart, onGenerate, onCase } = view;
  const result = await judgeProblem(problem, { ...options, onStart, onGenerate, onCase });
  view.finish(result);
  return result;
}
