// Judges every solution below a folder, into one table. Only a line of each result is kept.
import { Fault, accountOf } from "../../base/core/fault.ts";
import { clipped } from "../../base/core/text.ts";
import { counted } from "../../base/core/units.ts";
import { VERDICTS, type Verdict } from "../../base/core/verdict.ts";
import { shown } from "../../base/files/paths.ts";
import { hasFailed } from "../../verdict/judge/attempt.ts";
import { judgeProblem, unjudged, type JudgeOptions, type ProblemResult } from "../../verdict/judge/judge.ts";
import { headline } from "../report/failure.ts";
import { problemJson } from "../report/json.ts";
import { paint, verdictLabel } from "../report/style.ts";
import { type Choice } from "../../problem/workspace/problem.ts";
import { Unrecognised } from "../../problem/workspace/recognise.ts";
import { outputScreen } from "./terminal.ts";
import { loadChoice } from "../../problem/workspace/resolve.ts";
import { unreadRemark, nameBelow, unknownRemark } from "../report/folder-view.ts";
import { solutionsBelow } from "../../problem/workspace/repository.ts";
import { say } from "../../base/core/language.ts";

async function judgeFile(choose: () => Choice, options: JudgeOptions): Promise<ProblemResult> {
  try {
    return await judgeProblem(loadChoice(choose()), options);
  } catch (error) {
    const unknown = { message: unknownRemark() };
    return unjudged("", "JE", error instanceof Unrecognised ? unknown : accountOf(error));
  }
}

function remarkOn({ cases, obstacle }: ProblemResult): string {
  const failed = cases.find(hasFailed);
  if (obstacle)
    return /^\S+( has no cases|: 케이스가 없)/.test(obstacle.message)
      ? say.nothingToJudgeBy`nothing to judge it by`
      : obstacle.message;
  if (failed) return `${failed.name}: ${headline(failed)}`;
  return `${counted(cases.length, "case")}, ${Math.max(...cases.map(({ cpuMs }) => cpuMs))} ms`;
}

/** With `json`, it prints nothing, and adds each result to that list. */
export async function judgeFolder(
  folder: string,
  choose: (file: string) => Choice,
  options: JudgeOptions,
  json?: object[],
): Promise<Verdict[]> {
  const screen = json ? undefined : outputScreen();
  const files = solutionsBelow(folder);
  const verdicts: Verdict[] = [];
  if (files.length === 0) throw new Fault(say.noSolutionIn`${shown(folder)} holds no solution.`);
  for (const { path: file, failure } of files) {
    const name = nameBelow(folder, file);
    screen?.status(say.folderProgress`${verdicts.length}/${files.length} judged; now ${name}`);
    const result = failure
      ? unjudged("", "JE", { message: unreadRemark(failure) })
      : await judgeFile(() => choose(file), options);
    const { id, verdict } = result;
    verdicts.push(verdict);
    json?.push({ ...problemJson(result), file: shown(file) });
    const remark = paint("dim", clipped(remarkOn(result).split("\n")[0], 70));
    screen?.print(
      `  ${verdict === "JE" ? "-- " : verdictLabel(verdict, 3)}  ${id.padEnd(6)}  ${name}  ${remark}`,
    );
  }
  screen?.status("");
  const tallies = [...new Set(verdicts)]
    .toSorted((a, b) => VERDICTS.indexOf(b) - VERDICTS.indexOf(a))
    .map((verdict) => {
      const { length } = verdicts.filter((each) => each === verdict);
      return `${length} ${verdict === "JE" ? say.notJudged`not judged` : verdict}`;
    });
  screen?.print(
    say.judgedFolder`${counted(files.length, "solution")} in ${shown(folder)}: ${tallies.join(", ")}`,
  );
  return verdicts;
}
