import type { Command } from "commander";
import { CompileError } from "../../../running/compile/compile-error.ts";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { userPath } from "../../../base/files/paths.ts";
import { unjudged } from "../../../verdict/judge/judge.ts";
import { bundleJson, problemJson } from "../../report/json.ts";
import { bundleProblem } from "../../../verdict/submit/bundle.ts";
import { copyToClipboard, bundleOnScreen } from "../bundle-on-screen.ts";
import { curesFor, solutionOptions, type SolutionFlags } from "../call.ts";
import { chooserOfFiles, folderOfSolutions, chooseProblem } from "../choose.ts";
import { ID, JSON_FLAG, NODE, SOLUTION } from "../flags.ts";
import { printJson } from "../terminal.ts";
import { adviceOn } from "../../report/advice.ts";
import { Fault } from "../../../base/core/fault.ts";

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

export async function main(
  id: string | undefined,
  flags: SolutionFlags & { out?: string; json?: boolean; quick?: boolean; copy?: boolean },
): Promise<ExitCode> {
  const folder = id === undefined ? undefined : folderOfSolutions(id, flags);
  if (folder !== undefined) {
    if (flags.out ?? flags.quick ?? flags.copy)
      throw new Fault("--out, --quick and --copy need one file, not a folder.");
    return (await import("../bundle-folder.ts")).bundleFolder(folder, chooserOfFiles(flags), flags);
  }
  const problem = chooseProblem(id, flags);
  const options = {
    ...solutionOptions(flags),
    quick: flags.quick,
    copy: flags.copy,
    out: flags.out === undefined ? undefined : userPath(flags.out),
  };
  if (!flags.json) return bundleOnScreen(problem, options, flags);
  try {
    const bundled = await bundleProblem(problem, options);
    if (flags.copy) await copyToClipboard(bundled.code);
    printJson(bundleJson(bundled, adviceOn(problem, bundled, curesFor(problem, flags))));
    return bundled.status;
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    printJson({ problems: [{ ...problemJson(unjudged(problem.id, "CE", error.account)), advice: "hold" }] });
    return 1;
  }
}
