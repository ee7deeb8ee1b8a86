// A problem's interactor: interactor.ts, or an existing testlib or Kattis program.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { declaredBySource } from "../../check/choose-check.ts";
import { refereeRuling, type HelperEntry } from "../../check/protocol.ts";
import { asHelper, build, realSource } from "../../../running/compile/build.ts";
import { buildModule } from "../../../running/compile/node.ts";
import { languageOf } from "../../../base/core/languages.ts";
import type { Ruling } from "../../../base/core/ruling.ts";
import { copyContent, type Content } from "../../../base/files/content.ts";
import { isFile } from "../../../base/files/disk.ts";
import { builtScript } from "../../../base/files/package-files.ts";
import { readSource } from "../../../base/files/source.ts";
import { execute, type RunOptions } from "../../../running/run/execute.ts";
import type { Program } from "../../../running/run/program.ts";
import { fileCalled, type Problem } from "../../workspace/problem.ts";
import type { TestCase } from "../kind.ts";
import { INTERACTOR_TEMPLATE } from "./template.ts";

export interface InteractorProgram extends Omit<HelperEntry, "file"> {
  program: Program;
}

export interface InteractorResult {
  ruling: Ruling;
  /** What a testlib interactor left for the checker. */
  tout: Content;
  /** How much of the solution's output it read, where that is known. */
  bytesRead?: number;
}

export async function buildInteractor(problem: Problem): Promise<InteractorProgram | undefined> {
  const { folder, workspace, settings } = problem;
  const source = fileCalled(folder, "interactor");
  if (!settings.interactor && source !== undefined && languageOf(source) === "node") {
    if (readSource(source).text.replace(/\s/g, "") === INTERACTOR_TEMPLATE.replace(/\s/g, ""))
      return undefined;
    const module = await asHelper(buildModule({ ...workspace, source: realSource(source) }));
    return { protocol: "kattis", program: { ...module, preloads: [builtScript("interactor.cjs")] } };
  }
  const declared =
    settings.interactor ?? (source === undefined ? undefined : declaredBySource("interactor", source));
  return (
    declared && {
      ...declared,
      program: await asHelper(build({ ...workspace, source: join(folder, declared.file) })),
    }
  );
}

/** Its files go in `folder`, which the solution knows nothing of. Its own failure is thrown as a Fault. */
export function runInteractor(
  { program, protocol, args = [] }: InteractorProgram,
  { input, answer = { text: "" } }: TestCase,
  folder: string,
  options: RunOptions,
): Promise<InteractorResult> {
  const [tout, feedback] = [join(folder, "tout"), join(folder, "feedback")];
  const [inputPath, answerPath] = [
    copyContent(input, join(folder, "input")),
    copyContent(answer, join(folder, "answer")),
  ];
  writeFileSync(tout, "");
  mkdirSync(feedback);
  const files =
    protocol === "testlib" ? [inputPath, tout, answerPath] : [inputPath, answerPath, feedback + sep];
  return execute(program, { ...options, args: [...files, ...args] }, (run) => {
    const count = join(feedback, "bytes-read");
    return {
      ruling: refereeRuling({ role: "interactor", protocol, program }, run, feedback),
      tout: { path: tout },
      bytesRead: isFile(count) ? Number(readFileSync(count, "utf8")) : undefined,
    };
  });
}
