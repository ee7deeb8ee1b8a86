import type { ExitCode } from "../core/verdict.ts";
import { shown } from "../files/paths.ts";
import { bundleReport, limitsText } from "../report/bundle-view.ts";
import { JudgeView } from "../report/judge-view.ts";
import { bundleProblem, type BundleOptions } from "../submit/bundle.ts";
import type { Problem } from "../workspace/problem.ts";
import { commandLine, type SolutionFlags } from "./call.ts";
import { outputScreen } from "./terminal.ts";

async function copyToClipboard(code: string): Promise<string> {
  const { writeText } = await import("tinyclip");
  return writeText(code).then(
    () => "Copied to the clipboard.",
    () => "No clipboard could be reached, so copy the file yourself.",
  );
}

/** `flags` are repeated in the commands that it suggests. */
export async function bundleOnScreen(
  problem: Problem,
  options: BundleOptions,
  flags: SolutionFlags = {},
): Promise<ExitCode> {
  const screen = outputScreen();
  const view = new JudgeView(screen, problem);
  const { onStart, onGenerate, onCase } = view;
  const solution = options.solution ?? problem.solution;
  const replay = (name: string): string =>
    commandLine(
      "judge",
      [problem.id, "--case", name, ...(solution ? ["--solution", shown(solution)] : [])],
      flags,
    );
  const bundled = await bundleProblem(problem, {
    ...options,
    onStart,
    onGenerate,
    onCase,
    onJudged: (result) => view.finish(result),
    onLimitsTried: (tried) => screen.print(limitsText(tried, replay)),
    onProgress: (text) => screen.status(text),
  }).finally(() => screen.status(""));
  options.signal?.throwIfAborted();
  const copied = bundled.status !== 1 && process.stdout.isTTY ? await copyToClipboard(bundled.code) : "";
  screen.print(bundleReport(problem, bundled, copied));
  return bundled.status;
}
