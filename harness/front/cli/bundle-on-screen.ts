import type { ExitCode } from "../../base/core/verdict.ts";
import { bundleReport, passLines } from "../report/bundle-view.ts";
import { JudgeView } from "../report/judge-view.ts";
import { failureText, failureTitle, savedText, troubleLines } from "../report/search-view.ts";
import { bundleProblem, type BundleOptions, type Searched } from "../../verdict/submit/bundle.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { curesFor, type SolutionFlags } from "./call.ts";
import { nextSteps } from "./next-steps.ts";
import { outputScreen } from "./terminal.ts";
import { adviceOn } from "../report/advice.ts";
import { say } from "../../base/core/language.ts";

export async function copyToClipboard(code: string): Promise<string> {
  const { writeText } = await import("tinyclip");
  return writeText(code).then(
    () => say.copied`Copied to the clipboard.`,
    () => say.noClipboard`No clipboard could be reached, so copy the file yourself.`,
  );
}

/** `flags` are repeated in the commands that it suggests. */
export async function bundleOnScreen(
  problem: Problem,
  options: BundleOptions & { copy?: boolean },
  flags: SolutionFlags = {},
): Promise<ExitCode> {
  const screen = outputScreen();
  const view = new JudgeView(screen, problem);
  const { onStart, onGenerate, onCase } = view;
  function onSearched(searched: Searched): void {
    const { record, failure, saved } = searched;
    const lines = [
      ...(failure?.recipe ? [failureText(failure)] : []),
      ...(saved && (saved.as !== "case" || saved.doubt || saved.brokenRule)
        ? [savedText(saved, nextSteps(problem, saved.name, { ...flags, solution: options.solution }))]
        : []),
      // The table has shown a case that could not be judged.
      ...(searched.judged.verdict === "AC" ? troubleLines(record) : []),
      ...(failure ? [] : passLines(searched)),
    ];
    for (const line of lines) screen.print(line);
  }
  const bundled = await bundleProblem(problem, {
    ...options,
    onStart,
    onGenerate,
    onCase,
    onJudged: (result) => view.finish(result),
    onHit: (hit) => screen.print(failureTitle(hit)),
    onSearched,
    onProgress: (text) => screen.status(text),
  }).finally(() => screen.status(""));
  options.signal?.throwIfAborted();
  const isCopied = options.copy || (bundled.status !== 1 && (options.quick || process.stdout.isTTY));
  const copied = isCopied ? await copyToClipboard(bundled.code) : "";
  screen.print(bundleReport(problem, bundled, adviceOn(problem, bundled, curesFor(problem, flags)), copied));
  return bundled.status;
}
