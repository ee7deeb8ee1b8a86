import type { Command } from "commander";
import { Fault, accountOf } from "../../../base/core/fault.ts";
import { counted } from "../../../base/core/units.ts";
import { exitCodeOf, worst, type ExitCode } from "../../../base/core/verdict.ts";
import {
  unjudged,
  judgeProblem,
  type JudgeOptions,
  type ProblemResult,
} from "../../../verdict/judge/judge.ts";
import { wholeCaseJson, wholeCaseText } from "../../report/failure.ts";
import { problemJson, type Report } from "../../report/json.ts";
import { JudgeView } from "../../report/judge-view.ts";
import { labelledAccount, findingText } from "../../report/account.ts";
import type { Choice, Problem } from "../../../problem/workspace/problem.ts";
import { solutionOptions, type SolutionFlags } from "../call.ts";
import { IDS, JSON_FLAG, NODE, SOLUTION } from "../flags.ts";
import { chooseProblem, chooseProblems, folderOfSolutions } from "../choose.ts";
import { errorScreen, outputScreen, printJson, reportScreen } from "../terminal.ts";
import { loadChoice } from "../../../problem/workspace/resolve.ts";
import { say } from "../../../base/core/language.ts";
import type { Attempt } from "../../../verdict/judge/attempt.ts";
import { suspectsOf } from "../../../verdict/judge/notes.ts";
import { findCase } from "../../../verdict/judge/case-list.ts";
import type { Screen } from "../../report/style.ts";

/** More than a terminal can scroll back through. */
const MOST_TERMINAL_CHARACTERS = 200_000;

async function withFindings(result: ProblemResult, screen: Screen): Promise<ProblemResult> {
  const suspects = suspectsOf(result.trial, [...result.cases, ...result.unanswered]);
  if (suspects.length === 0) return result;
  screen.status(say.blaming`looking for the line to blame`);
  const { diagnose } = await import("../../../verdict/diagnose/diagnose.ts");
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

interface Flags extends SolutionFlags {
  case?: string;
  json?: boolean;
}

/** One broken problem.json must not keep the other problems from being judged. */
async function judgeOne(choice: Choice, options: JudgeOptions, isJson?: boolean): Promise<ProblemResult> {
  try {
    return await judgeOnScreen(loadChoice(choice), options, reportScreen(isJson));
  } catch (error) {
    const result = unjudged(choice.id, "JE", accountOf(error));
    if (isJson) errorScreen().print(labelledAccount("error", result.obstacle!));
    else new JudgeView(outputScreen(), { id: choice.id, settings: {} }).finish(result);
    return result;
  }
}

async function judgeNamedCase(selectors: string[], name: string, flags: Flags): Promise<ExitCode> {
  if (selectors.length > 1) throw new Fault(`--case needs one problem, but ${selectors.length} were named.`);
  const problem = chooseProblem(selectors.at(0), flags);
  const result = await caseOnScreen(problem, name, solutionOptions(flags), reportScreen(flags.json));
  if (flags.json) printJson({ problems: [wholeCaseJson(result)] });
  return exitCodeOf(result.verdict);
}

export function declare(command: Command): void {
  command
    .description("judge a solution on every case")
    .argument(...IDS)
    .option("--case <name>", "judge one case, and show all of its input, answer, output and standard error")
    .option(...SOLUTION)
    .option(...NODE)
    .option(...JSON_FLAG);
}

export async function main(selectors: string[], flags: Flags): Promise<ExitCode> {
  if (flags.case !== undefined) return judgeNamedCase(selectors, flags.case, flags);
  const folders = selectors.map((typed) => folderOfSolutions(typed, flags));
  const others = selectors.filter((_, index) => folders[index] === undefined);
  const choices = others.length > 0 || selectors.length === 0 ? chooseProblems(others, flags) : [];
  const options = solutionOptions(flags);
  if (options.solution && choices.length > 1)
    throw new Fault(`--solution needs one problem, but ${choices.length} were selected. Name its id.`);
  const screen = reportScreen(flags.json);
  const problems: Report[] = [];
  for (const folder of folders.filter((each) => each !== undefined))
    problems.push(...(await (await import("../folder.ts")).judgeFolder(folder, flags, screen)));

  const failed: string[] = [];
  for (const choice of choices) {
    if (choice !== choices[0]) screen.print("");
    const result = await judgeOne(choice, options, flags.json);
    problems.push(problemJson(result));
    if (result.verdict !== "AC") failed.push(`${result.id} ${result.verdict}`);
  }
  if (choices.length > 1)
    screen.print(
      say.problemsAccepted`\n${choices.length - failed.length} of ${counted(choices.length, "problem")} accepted${failed.length > 0 ? `: ${failed.join(", ")}` : ""}`,
    );
  if (flags.json) printJson({ problems });
  return exitCodeOf(worst(problems.map(({ verdict }) => verdict)));
}
