// Which program `explain` shows, with which picture and on which input.
import { basename, join } from "node:path";
import type { Picture } from "../../base/api/index.ts";
import { Fault } from "../../base/core/fault.ts";
import { languageOf } from "../../base/core/languages.ts";
import { folded } from "../../base/core/names.ts";
import { readText } from "../../base/files/clean-text.ts";
import { isFile, statOf } from "../../base/files/disk.ts";
import { loadCasesFile } from "../../problem/cases/cases-file.ts";
import { KeptInputs } from "../../problem/cases/kept.ts";
import { fixturesOf } from "../../problem/workspace/fixtures.ts";
import {
  fileCalled,
  filesCalled,
  programsIn,
  stemOf,
  type Problem,
} from "../../problem/workspace/problem.ts";
import { solutionOf } from "../../problem/workspace/solution.ts";
import { realSource } from "../../running/compile/build.ts";
import { loadUserModule, type UserModule } from "../../running/compile/user-module.ts";

export type PictureFile = UserModule<Picture<unknown>>;

const LARGEST_FAILURE_BYTES = 2000;

function nameOf(path: string): string {
  return stemOf(basename(path));
}

function isScript(path: string): boolean {
  return languageOf(path) === "node";
}

function pictureFor(problem: Problem, program: string): string | undefined {
  return filesCalled(join(problem.folder, "pictures"), nameOf(program)).find(isScript);
}

/** The problem's programs that can be traced: variants first, and those with a picture before the rest. */
function explainable(problem: Problem): string[] {
  const solution = fileCalled(problem.folder, "solution");
  const all = [...programsIn(join(problem.folder, "variants")), ...(solution ? [solution] : [])];
  const lacksPicture = (path: string): number => Number(!pictureFor(problem, path));
  return all.filter(isScript).toSorted((a, b) => lacksPicture(a) - lacksPicture(b));
}

export function variantNames(problem: Problem): string[] {
  return explainable(problem).map(nameOf);
}

export function isVariant(problem: Problem, program: string): boolean {
  return programsIn(join(problem.folder, "variants")).some(
    (path) => realSource(path) === realSource(program),
  );
}

export function chooseProgram(problem: Problem, variant: string | undefined): string {
  const programs = explainable(problem);
  if (variant === undefined) return programs[0] ?? solutionOf(problem);
  const wanted = folded(variant).replace(/\.[cm]?[jt]s$/, "");
  const chosen =
    programs.find((path) => folded(nameOf(path)) === wanted) ??
    programs.find((path) => folded(nameOf(path)).includes(wanted));
  if (chosen === undefined)
    throw new Fault(
      `${problem.id} has no variant "${variant}". Choose from: ${variantNames(problem).join(", ")}.`,
    );
  return chosen;
}

/** A picture reads the calls of the one program that it was written for. */
export async function loadPicture(problem: Problem, program: string): Promise<PictureFile | undefined> {
  const own = explainable(problem).find((path) => realSource(path) === realSource(program));
  const source = own && pictureFor(problem, own);
  if (!source) return undefined;
  const isPicture = (exported: unknown): boolean =>
    ["start", "apply", "caption", "draw"].every(
      (name) => typeof (Object(exported) as Record<string, unknown>)[name] === "function",
    );
  const usage = "definePicture({ start, apply, caption, draw })";
  return loadUserModule(source, problem.workspace, usage, isPicture);
}

/** The input that the solution last failed on, if it is small; else a sample; else the smallest fixture. */
async function storedInput(problem: Problem): Promise<string | undefined> {
  const sizeOf = (path: string): number => statOf(path)?.size ?? Infinity;
  const keptInputs = new KeptInputs(problem, await loadCasesFile(problem));
  const kept = keptInputs.names().map((name) => keptInputs.pathOf(name));
  const fixtures = fixturesOf(problem).flatMap(({ inputs }) => inputs);
  const called = (start: string): string[] =>
    fixtures.filter((path) => folded(basename(path)).startsWith(start));
  return (
    [...kept, ...called("stress").toReversed()].find((path) => sizeOf(path) <= LARGEST_FAILURE_BYTES) ??
    called("sample").find(isFile) ??
    [...fixtures, ...kept]
      .filter(isFile)
      .toSorted((a, b) => sizeOf(a) - sizeOf(b))
      .at(0)
  );
}

/** The input of the problem's own picture comes first, even for another program. */
export async function defaultInput(problem: Problem, picture: PictureFile | undefined): Promise<string> {
  const [textbook] = explainable(problem);
  const input = (picture ?? (textbook === undefined ? undefined : await loadPicture(problem, textbook)))
    ?.exported.input;
  if (input !== undefined) return input.endsWith("\n") ? input : `${input}\n`;
  const path = await storedInput(problem);
  if (path === undefined)
    throw new Fault(
      `${problem.id} has no fixture to use as input. Pipe one in, or name a file with --input.`,
    );
  return readText(path);
}
