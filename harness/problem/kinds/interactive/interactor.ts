// A problem's interactor: interactor.ts, or an existing testlib or Kattis program.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { languageOf } from "../../../base/core/languages.ts";
import type { Ruling } from "../../../base/core/verdict.ts";
import type { Content } from "../../../base/files/content.ts";
import { isFile } from "../../../base/files/disk.ts";
import { builtScript } from "../../../base/files/paths.ts";
import { asHelper, realSource } from "../../../running/compile/build.ts";
import { buildModule } from "../../../running/compile/node.ts";
import type { RunOptions } from "../../../running/run/execute.ts";
import { buildReferee, callReferee, type Referee } from "../../check/protocol.ts";
import { fileCalled, type Problem } from "../../workspace/problem.ts";
import { isTemplate } from "../../workspace/templates.ts";
import type { TestCase } from "../kind.ts";

export interface InteractorResult {
  ruling: Ruling;
  /** What a testlib interactor left for the checker. */
  tout: Content;
  /** How much of the solution's output it read, where that is known. */
  bytesRead?: number;
}

export async function buildInteractor(problem: Problem): Promise<Referee | undefined> {
  const source = fileCalled(problem.folder, "interactor");
  if (problem.settings.interactor || (source && languageOf(source) !== "node"))
    return buildReferee(problem, "interactor", source);
  if (source === undefined || isTemplate(source)) return undefined;
  const module = await asHelper(buildModule({ ...problem.workspace, source: realSource(source) }));
  const program = { ...module, preloads: [builtScript("interactor.cjs")] };
  return { role: "interactor", protocol: "kattis", program };
}

/** Its files go in `folder`, which the solution knows nothing of. */
export async function runInteractor(
  interactor: Referee,
  { input, answer = { text: "" } }: TestCase,
  folder: string,
  options: RunOptions,
): Promise<InteractorResult> {
  const ruling = await callReferee(interactor, { input, output: { text: "" }, answer }, folder, options);
  const [tout, count] = [join(folder, "output"), join(folder, "feedback", "bytes-read")];
  return {
    ruling,
    tout: isFile(tout) ? { path: tout } : { text: "" },
    bytesRead: isFile(count) ? Number(readFileSync(count, "utf8")) : undefined,
  };
}
