import type { Command } from "commander";
import { CompileError, Fault } from "../../../base/core/fault.ts";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { userPath } from "../../../base/files/paths.ts";
import { unjudged } from "../../../verdict/judge/judge.ts";
import { bundleJson, problemJson } from "../../report/json.ts";
import { bundleProblem } from "../../../verdict/submit/bundle.ts";
import { curesFor, solutionOptions, nextSteps, type SolutionFlags } from "../call.ts";
import { ID, JSON_FLAG, NODE, SOLUTION } from "../flags.ts";
import { folderOfSolutions, chooseProblem } from "../choose.ts";
import { printJson, reportScreen } from "../terminal.ts";
import { adviceOn } from "../../report/advice.ts";
import {
  bundleReport,
  passLines,
  failureText,
  failureTitle,
  savedText,
  troubleLines,
} from "../../report/search-view.ts";
import { JudgeView } from "../../report/judge-view.ts";
import type { Problem } from "../../../problem/workspace/problem.ts";
import { say } from "../../../base/core/language.ts";
import type { SearchResult } from "../../../verdict/stress/record.ts";
import type { Saved } from "../../../verdict/stress/aftermath.ts";

interface Flags extends SolutionFlags {
  out?: string;
  quick?: boolean;
  copy?: boolean;
  json?: boolean;
}

async function copyToClipboard(code: string): Promise<string> {
  const { writeText } = await import("tinyclip");
  return writeText(code).then(
    () => say.copied`Copied to the clipboard.`,
    () => say.noClipboard`No clipboard could be reached, so copy the file yourself.`,
  );
}

export async function bundleOnScreen(
  problem: Problem,
  flags: Flags,
  signal?: AbortSignal,
): Promise<ExitCode> {
  const screen = reportScreen(flags.json);
  const view = new JudgeView(screen, problem);
  const { onStart, onGenerate, onCase } = view;
  function onSearched(searched: SearchResult, saved: Saved | undefined, margins: string[]): void {
    const { record, failure } = searched;
    if (failure?.recipe) screen.print(failureText(failure));
    if (saved && (saved.as !== "case" || saved.doubt || saved.brokenRule))
      screen.print(savedText(saved, nextSteps(problem, saved.name, flags)));
    // The table has shown a case that could not be judged.
    if (searched.judged.verdict === "AC") for (const line of troubleLines(record)) screen.print(line);
    if (!failure) for (const line of passLines(searched, margins)) screen.print(line);
  }
  const bundled = await bundleProblem(problem, {
    ...flags,
    signal,
    onStart,
    onGenerate,
    onCase,
    onJudged: (result) => view.finish(result),
    onHit: (hit) => screen.print(failureTitle(hit)),
    onSearched,
    onProgress: (text) => screen.status(text),
  }).finally(() => screen.status(""));
  signal?.throwIfAborted();
  const isCopied =
    flags.copy || (bundled.status !== 1 && !flags.json && (flags.quick || process.stdout.isTTY));
  const copied = isCopied ? await copyToClipboard(bundled.code) : "";
  const advice = adviceOn(problem, bundled, curesFor(problem, flags));
  if (flags.json) printJson(bundleJson(bundled, advice));
  else screen.print(bundleReport(problem, bundled, advice, copied));
  return bundled.status;
}

export function declare(command: Command): void {
  command
    .description("write one file to submit and search for an input that fails it; or search a whole folder")
    .argument(...ID)
    .option(...SOLUTION)
    .option("--out <file>", "where to write it (default: dist/<id>.js)")
    .option("--quick", "judge the stored cases, skip the search, and copy")
    .option("--copy", "copy the file whatever the verdict")
    .option(...NODE)
    .option(...JSON_FLAG);
}

export async function main(id: string | undefined, flags: Flags): Promise<ExitCode> {
  const folder = id === undefined ? undefined : folderOfSolutions(id, flags);
  if (folder !== undefined) {
    if (flags.out ?? flags.quick ?? flags.copy)
      throw new Fault("--out, --quick and --copy need one file, not a folder.");
    return (await import("../folder.ts")).bundleFolder(folder, flags);
  }
  const problem = chooseProblem(id, flags);
  const out = flags.out && userPath(flags.out);
  try {
    return await bundleOnScreen(problem, { ...flags, ...solutionOptions(flags), out });
  } catch (error) {
    if (!flags.json || !(error instanceof CompileError)) throw error;
    printJson({ problems: [{ ...problemJson(unjudged(problem.id, "CE", error.account)), advice: "hold" }] });
    return 1;
  }
}
