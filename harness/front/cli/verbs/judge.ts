import type { Command } from "commander";
import { Fault, accountOf } from "../../../base/core/fault.ts";
import { counted } from "../../../base/core/units.ts";
import { exitCodeOf, worst, type ExitCode, type Verdict } from "../../../base/core/verdict.ts";
import { unjudged, type JudgeOptions, type ProblemResult } from "../../../verdict/judge/judge.ts";
import { wholeCaseJson } from "../../report/case-view.ts";
import { problemJson } from "../../report/json.ts";
import { JudgeView } from "../../report/judge-view.ts";
import { labelledAccount } from "../../report/account.ts";
import { type Choice } from "../../../problem/workspace/problem.ts";
import { solutionOptions, type SolutionFlags } from "../call.ts";
import { chooserOfFiles, chooseProblem, chooseProblems, folderOfSolutions } from "../choose.ts";
import { caseOnScreen, judgeCase } from "../case-on-screen.ts";
import { IDS, JSON_FLAG, NODE, SOLUTION } from "../flags.ts";
import { judgeOnScreen, judgeQuietly } from "../judge-on-screen.ts";
import { errorScreen, outputScreen, printJson } from "../terminal.ts";
import { loadChoice } from "../../../problem/workspace/resolve.ts";
import { judgeFolder } from "../judge-folder.ts";
import { say } from "../../../base/core/language.ts";

interface Flags extends SolutionFlags {
  case?: string;
  json?: boolean;
}

/** One broken problem.json must not keep the other problems from being judged. */
async function judgeOne(choice: Choice, options: JudgeOptions, quiet: boolean): Promise<ProblemResult> {
  const { id } = choice;
  try {
    return await (quiet ? judgeQuietly : judgeOnScreen)(loadChoice(choice), options);
  } catch (error) {
    const result = unjudged(id, "JE", accountOf(error));
    if (quiet) errorScreen().print(labelledAccount("error", result.obstacle!));
    else new JudgeView(outputScreen(), { id, settings: {} }).finish(result);
    return result;
  }
}

async function judgeNamedCase(selectors: string[], name: string, flags: Flags): Promise<ExitCode> {
  if (selectors.length > 1) throw new Fault(`--case needs one problem, but ${selectors.length} were named.`);
  const problem = chooseProblem(selectors.at(0), flags);
  const result = await (flags.json ? judgeCase : caseOnScreen)(problem, name, solutionOptions(flags));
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
  const [verdicts, json]: [Verdict[], object[]] = [[], []];
  for (const folder of folders.filter((each) => each !== undefined)) {
    verdicts.push(
      ...(await judgeFolder(folder, chooserOfFiles(flags), options, flags.json ? json : undefined)),
    );
  }
  if (options.solution && choices.length > 1)
    throw new Fault(`--solution needs one problem, but ${choices.length} were selected. Name its id.`);

  const results: ProblemResult[] = [];
  for (const choice of choices) {
    if (results.length > 0 && !flags.json) outputScreen().print("");
    results.push(await judgeOne(choice, options, flags.json ?? false));
  }
  if (flags.json) printJson({ problems: [...json, ...results.map(problemJson)] });
  else if (results.length > 1) {
    const failed = results
      .filter(({ verdict }) => verdict !== "AC")
      .map(({ id, verdict }) => `${id} ${verdict}`);
    outputScreen().print(
      say.problemsAccepted`\n${results.length - failed.length} of ${counted(results.length, "problem")} accepted${failed.length > 0 ? `: ${failed.join(", ")}` : ""}`,
    );
  }
  return exitCodeOf(worst([...verdicts, ...results.map(({ verdict }) => verdict)]));
}
