import type { ExitCode } from "../core/verdict.ts";
import { bundleReport } from "../report/bundle-view.ts";
import { JudgeView } from "../report/judge-view.ts";
import { bundleProblem, type BundleOptions } from "../submit/bundle.ts";
import type { Problem } from "../workspace/problem.ts";
import { outputScreen } from "./terminal.ts";

async function copyToClipboard(code: string): Promise<string> {
  const { writeText } = await import("tinyclip");
  return writeText(code).then(
    () => "Copied to the clipboard.",
    () => "No clipboard could be reached, so copy the file yourself.",
  );
}

export async function bundleOnScreen(problem: Problem, options: BundleOptions): Promise<ExitCode> {
  const screen = outputScreen();
  const view = new JudgeView(screen, problem);
  const { onStart, onGenerate, onCase } = view;
  const onJudged = view.finish.bind(view);
  const bundled = await bundleProblem(problem, { ...options, onStart, onGenerate, onCase, onJudged });
  const copied = bundled.status === 0 && process.stdout.isTTY ? await copyToClipboard(bundled.code) : "";
  screen.print(bundleReport(problem, bundled, copied));
  return bundled.status;
}
