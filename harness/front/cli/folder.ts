// Judges or searches every solution below a folder. For a search, each gets a `bundle` in a process of its own, so
// that none can harm the others, and its report is kept for as long as nothing that it rests on changes.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { Fault, accountOf } from "../../base/core/fault.ts";
import { languageOf } from "../../base/core/languages.ts";
import { mapInParallel } from "../../base/core/pool.ts";
import { MB } from "../../base/core/units.ts";
import type { ExitCode } from "../../base/core/verdict.ts";
import { hashOfFile } from "../../base/files/hash.ts";
import { builtScript, userPath, shown } from "../../base/files/paths.ts";
import { deferCleanUp, withScratch } from "../../base/files/scratch.ts";
import { lookUp, stored } from "../../base/files/store.ts";
import { HELPER_MEMORY_MB } from "../../problem/cases/oracle.ts";
import { fixturesOf } from "../../problem/workspace/fixtures.ts";
import { savedFiles } from "../../problem/workspace/locate.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { Unrecognised, solutionsBelow, type Found } from "../../problem/workspace/recognise.ts";
import { loadChoice } from "../../problem/workspace/resolve.ts";
import { laneCount } from "../../running/run/lanes.ts";
import { makeSubmission } from "../../verdict/submit/submission.ts";
import { folderTable, progressBar, rowText, verdictTally, type Row } from "../report/folder-view.ts";
import { solutionOptions, type SolutionFlags } from "./call.ts";
import { errorScreen, outputScreen, printJson } from "./terminal.ts";
import { problemNamed, solutionAt } from "./choose.ts";
import { judgeProblem, unjudged } from "../../verdict/judge/judge.ts";
import { problemJson, type Report } from "../report/json.ts";
import type { Screen } from "../report/style.ts";
import { say } from "../../base/core/language.ts";

type Flags = SolutionFlags & { json?: boolean };

function solutionsIn(folder: string, flags: Flags, language?: "node"): Found[] {
  if (flags.solution ?? flags.problem)
    throw new Fault("--solution and --problem need one file, not a folder.");
  const found = solutionsBelow(folder).filter(
    ({ path, failure }) => failure ?? (!language || languageOf(path) === language),
  );
  if (found.length === 0) throw new Fault(say.noSolutionIn`${shown(folder)} holds no solution.`);
  return found;
}

/** Whatever goes wrong with one file is only its row. */
async function rowOf(
  { path, failure }: Found,
  flags: Flags,
  examine: (problem: Problem) => Promise<Report>,
): Promise<Row> {
  try {
    if (failure) throw new Fault(say.unreadable`it cannot be read (${failure})`);
    const problem = loadChoice(problemNamed(path, flags) ?? solutionAt(path, flags));
    return { ...(await examine(problem)), file: shown(path) };
  } catch (error) {
    const unknown = { message: say.unknownProblem`its problem is unknown; run it alone, with --problem` };
    const result = unjudged("", "JE", error instanceof Unrecognised ? unknown : accountOf(error));
    return { ...problemJson(result), file: shown(path) };
  }
}

export async function judgeFolder(folder: string, flags: Flags, screen: Screen): Promise<Row[]> {
  const [found, options] = [solutionsIn(folder, flags), solutionOptions(flags)];
  const rows: Row[] = [];
  for (const each of found) {
    screen.status(progressBar(rows.length, found.length));
    rows.push(await rowOf(each, flags, async (problem) => problemJson(await judgeProblem(problem, options))));
    screen.print(rowText(folder, rows.at(-1)!));
  }
  screen.print(verdictTally(folder, rows));
  return rows;
}

async function keyOf(problem: Problem, file: string): Promise<unknown> {
  const { description, checker, validators, generators, references, inputs } = problem.parts;
  const parts = [checker ?? [], validators, generators, references, inputs].flat();
  const files = [
    ...savedFiles(problem.folder),
    ...fixturesOf(problem).flatMap((pair) => [...pair.inputs, ...pair.answers]),
    ...parts.map(({ source }) => source),
  ];
  const { code } = await makeSubmission(problem, file);
  const entryKey = description?.entry?.program.key;
  return [HARNESS_BUILD, file, code, problem.settings, entryKey, files.map(hashOfFile)];
}

function bundleApart(file: string, flags: Flags, scratch: string): Promise<Report> {
  const words = ["bundle", file, "--json", "--out", join(scratch, "main.js")];
  for (const flag of ["root", "node"] as const)
    if (flags[flag]) words.push(`--${flag}`, userPath(flags[flag]));
  return new Promise((resolve, reject) => {
    const argv = [builtScript("main.cjs"), ...words];
    const child = execFile(process.execPath, argv, { maxBuffer: 64 * MB }, (error, stdout) => {
      stop();
      const told = (stdout.endsWith("}\n") ? JSON.parse(stdout) : {}) as {
        problems?: Report[];
        error?: string;
      };
      if (told.problems?.length) resolve(told.problems[0]);
      else reject(new Fault(told.error ?? `It ended with ${error?.signal ?? error?.code}.`));
    });
    const stop = deferCleanUp(() => child.kill());
  });
}

export async function bundleFolder(folder: string, flags: Flags): Promise<ExitCode> {
  const found = solutionsIn(folder, flags, "node");
  const screen = flags.json ? errorScreen() : outputScreen();
  const unchanged = new Set<Found>();
  /** A time-out in company proves nothing, so it is not kept. */
  const searched = (each: Found, isAlone: boolean): Promise<Row> =>
    rowOf(each, flags, async (problem) => {
      const key = await keyOf(problem, each.path);
      const kept = lookUp<Report>(key);
      if (kept) unchanged.add(each);
      const report = kept?.facts ?? (await withScratch((scratch) => bundleApart(each.path, flags, scratch)));
      const isSettled =
        report.verdict !== "JE" && !report.isHindered && (isAlone || report.verdict !== "TLE");
      if (isSettled) await stored(key, async () => report);
      return report;
    });

  const lanes = laneCount(2 * HELPER_MEMORY_MB);
  let done = 0;
  screen.status(progressBar(done, found.length));
  const rows = await mapInParallel(found, lanes, (each) =>
    searched(each, lanes === 1).finally(() => screen.status(progressBar(++done, found.length))),
  );
  for (const [index, each] of found.entries())
    if (rows[index].verdict === "TLE" && lanes > 1 && !unchanged.has(each))
      rows[index] = await searched(each, true);
  for (const row of rows) row.advice ??= "hold";
  if (flags.json) printJson({ problems: rows });
  else screen.print(folderTable(folder, rows, unchanged.size));
  const holds = rows.filter(({ advice }) => advice === "hold");
  return holds.length === 0 ? 0 : holds.some(({ verdict }) => verdict !== "JE") ? 1 : 2;
}
