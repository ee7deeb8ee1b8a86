// Searches every solution below a folder. Each gets a `bundle` in a process of its own, so that none can harm the
// others, and its report is kept for as long as nothing that it rests on changes.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { Fault, accountOf } from "../../base/core/fault.ts";
import { languageOf } from "../../base/core/languages.ts";
import { mapInParallel } from "../../base/core/pool.ts";
import { MB } from "../../base/core/units.ts";
import type { ExitCode } from "../../base/core/verdict.ts";
import { hashOfFile } from "../../base/files/hash.ts";
import { builtScript } from "../../base/files/package-files.ts";
import { userPath, shown } from "../../base/files/paths.ts";
import { deferCleanUp, withScratch } from "../../base/files/scratch.ts";
import { lookUp, stored } from "../../base/files/store.ts";
import { HELPER_MEMORY_MB } from "../../problem/cases/oracle.ts";
import { fixturesOf } from "../../problem/workspace/fixtures.ts";
import { savedFiles } from "../../problem/workspace/locate.ts";
import type { Choice, Problem } from "../../problem/workspace/problem.ts";
import { Unrecognised } from "../../problem/workspace/recognise.ts";
import { solutionsBelow, type Found } from "../../problem/workspace/repository.ts";
import { loadChoice } from "../../problem/workspace/resolve.ts";
import { laneCount } from "../../running/run/lanes.ts";
import { makeSubmission } from "../../verdict/submit/submission.ts";
import { unknownRemark, folderTable, progressBar, unreadRemark, type Row } from "../report/folder-view.ts";
import type { CommonFlags } from "./call.ts";
import { errorScreen, outputScreen, printJson } from "./terminal.ts";

declare const HARNESS_BUILD: string;

async function keyOf(problem: Problem, file: string): Promise<unknown> {
  const { description, checker, validators, generators, references, inputs } = problem.parts;
  const parts = [checker ?? [], validators, generators, references, inputs].flat();
  const files = [
    ...savedFiles(problem.folder),
    ...fixturesOf(problem).flatMap((pair) => [...pair.inputs, ...pair.answers]),
    ...parts.map(({ source }) => source),
  ];
  const { code } = await makeSubmission(problem, file);
  return [
    HARNESS_BUILD,
    file,
    code,
    problem.settings,
    description?.entry?.program.key,
    files.map(hashOfFile),
  ];
}

function bundleApart(file: string, words: string[]): Promise<Row["report"]> {
  return withScratch(
    (folder) =>
      new Promise((resolve, reject) => {
        const argv = [
          builtScript("main.cjs"),
          "bundle",
          file,
          "--json",
          "--out",
          join(folder, "main.js"),
          ...words,
        ];
        const child = execFile(process.execPath, argv, { maxBuffer: 64 * MB }, (error, stdout, stderr) => {
          stop();
          if (stdout.endsWith("}\n"))
            resolve((JSON.parse(stdout) as { problems: Row["report"][] }).problems[0]);
          else
            reject(
              new Fault(
                /^error: (.*)/m.exec(stderr)?.[1] ?? `It ended with ${error?.signal ?? error?.code}.`,
              ),
            );
        });
        const stop = deferCleanUp(() => child.kill());
      }),
  );
}

/** `isAlone` says that nothing else is running. A time-out in company proves nothing, so it is not kept. */
async function rowFor(
  { path, failure }: Found,
  choose: (file: string) => Choice,
  words: string[],
  isAlone: boolean,
): Promise<Row> {
  if (failure) return { path, remark: unreadRemark(failure) };
  try {
    const key = await keyOf(loadChoice(choose(path)), path);
    const kept = lookUp<Row["report"]>(key);
    if (kept) return { path, report: kept.facts, isKept: true };
    const report = await bundleApart(path, words);
    const isSettled =
      report!.verdict !== "JE" && !report!.isHindered && (isAlone || report!.verdict !== "TLE");
    if (isSettled) await stored(key, async () => report);
    return { path, report };
  } catch (error) {
    return { path, remark: error instanceof Unrecognised ? unknownRemark() : accountOf(error).message };
  }
}

export async function bundleFolder(
  folder: string,
  choose: (file: string) => Choice,
  flags: CommonFlags & { json?: boolean; node?: string },
): Promise<ExitCode> {
  const found = solutionsBelow(folder).filter(({ path, failure }) => failure ?? languageOf(path) === "node");
  if (found.length === 0) throw new Fault(`${shown(folder)} holds no solution in TypeScript or JavaScript.`);
  const screen = flags.json ? errorScreen() : outputScreen();
  const words = (["root", "node"] as const).flatMap((flag) =>
    flags[flag] ? [`--${flag}`, userPath(flags[flag])] : [],
  );
  const lanes = laneCount(2 * HELPER_MEMORY_MB);
  let done = 0;
  screen.status(progressBar(done, found.length));
  const rows = await mapInParallel(found, lanes, async (each) => {
    const row = await rowFor(each, choose, words, lanes === 1);
    screen.status(progressBar(++done, found.length));
    return row;
  });
  for (const [index, { report, isKept }] of rows.entries())
    if (report?.verdict === "TLE" && !isKept) rows[index] = await rowFor(found[index], choose, words, true);
  if (flags.json) {
    const unjudged = { verdict: "JE", advice: "hold" };
    printJson({
      problems: rows.map(({ path, report, remark }) => ({
        ...(report ?? { ...unjudged, message: remark }),
        file: shown(path),
      })),
    });
  } else screen.print(folderTable(folder, rows));
  const holds = rows.flatMap(({ report }) =>
    report && report.advice !== "hold" ? [] : (report?.verdict ?? "JE"),
  );
  return holds.length === 0 ? 0 : holds.some((verdict) => verdict !== "JE") ? 1 : 2;
}
