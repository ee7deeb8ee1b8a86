// Judges every solution below a folder, into one table. Only a line of each result is kept.
import { realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { accountOf } from "../../base/core/fault.ts";
import { languageOf } from "../../base/core/languages.ts";
import { naturalOrder } from "../../base/core/names.ts";
import { clipped } from "../../base/core/text.ts";
import { counted } from "../../base/core/units.ts";
import { VERDICTS, type Verdict } from "../../base/core/verdict.ts";
import { isFile } from "../../base/files/disk.ts";
import { isInside, shown, slashed } from "../../base/files/paths.ts";
import { hasFailed } from "../../verdict/judge/attempt.ts";
import { judgeProblem, unjudged, type JudgeOptions, type ProblemResult } from "../../verdict/judge/judge.ts";
import { headline } from "../report/failure.ts";
import { problemJson } from "../report/json.ts";
import { oneLine, paint, verdictLabel } from "../report/style.ts";
import { type Choice } from "../../problem/workspace/problem.ts";
import { Unrecognised } from "../../problem/workspace/recognise.ts";
import { filesBelow } from "../../problem/workspace/walk.ts";
import { outputScreen } from "./terminal.ts";
import { loadChoice } from "../../problem/workspace/resolve.ts";

export function solutionsBelow(folder: string): string[] {
  const real = realpathSync.native(folder);
  return filesBelow(folder)
    .filter((name) => languageOf(name) && !/\.(test|spec|config|d)\.\w+$/.test(name))
    .toSorted(naturalOrder)
    .map((name) => join(folder, name))
    .filter((path) => isFile(path) && isInside(real, realpathSync.native(path)));
}

async function judgeFile(choose: () => Choice, options: JudgeOptions): Promise<ProblemResult> {
  try {
    return await judgeProblem(loadChoice(choose()), options);
  } catch (error) {
    const unknown = { message: "its problem is unknown; judge it alone, with --problem" };
    return unjudged("", "JE", error instanceof Unrecognised ? unknown : accountOf(error));
  }
}

function remarkOn({ cases, obstacle }: ProblemResult): string {
  const failed = cases.find(hasFailed);
  if (obstacle)
    return /^\S+ has no cases/.test(obstacle.message) ? "nothing to judge it by" : obstacle.message;
  if (failed) return `${failed.name}: ${headline(failed)}`;
  return `${counted(cases.length, "case")}, ${Math.max(...cases.map(({ cpuMs }) => cpuMs))} ms`;
}

/** With `json`, it prints nothing, and adds each result to that list. */
export async function folderOnScreen(
  folder: string,
  choose: (file: string) => Choice,
  options: JudgeOptions,
  json?: object[],
): Promise<Verdict[]> {
  const screen = json ? undefined : outputScreen();
  const files = solutionsBelow(folder);
  const verdicts: Verdict[] = [];
  for (const file of files) {
    const name = oneLine(slashed(relative(folder, file)).normalize("NFC"));
    screen?.status(`${verdicts.length}/${files.length} judged; now ${name}`);
    const result = await judgeFile(() => choose(file), options);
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
      return `${length} ${verdict === "JE" ? "not judged" : verdict}`;
    });
  screen?.print(`${counted(files.length, "solution")} in ${shown(folder)}: ${tallies.join(", ")}`);
  return verdicts;
}
