// Which file is a problem's solution. A template that nobody has edited gives way to any other.
import { basename, dirname, join } from "node:path";
import { Fault } from "../../base/core/fault.ts";
import { shown } from "../../base/files/paths.ts";
import { readSource } from "../../base/files/clean-text.ts";
import { filesCalled, type Problem } from "./problem.ts";

/** The code of our templates, as `bareCode` gives it: for standard input, and for a function. */
const TEMPLATES = [
  /^import\{readInt\}from..\/lib\/reader.tsimport\{print\}from..\/lib\/writer.tsconstn=readInt\(\)print\(n\)$/,
  /^function[\w$]+\([^()]*\)[^{]*\{thrownewError\(Writethesolution.\)\}$/,
];

/** An editor or Git may have changed its spacing and quotes, and a release its comments. */
function bareCode(path: string): string {
  return readSource(path).text.replace(/^[ \t]*\/\/.*|[\s"';]/gm, "");
}

export function isShippedTemplate(path: string): boolean {
  return TEMPLATES.some((template) => template.test(bareCode(path)));
}

/** The files called solution.* in a folder, in order of preference. */
export function solutionsIn(folder: string): string[] {
  const all = filesCalled(folder, "solution");
  if (all.length < 2) return all;
  const own = filesCalled(join(dirname(folder), "_template"), "solution");
  const isCopy = (path: string): boolean =>
    own.some(
      (each) => each !== path && basename(each) === basename(path) && bareCode(each) === bareCode(path),
    );
  const edited = all.filter((path) => !isShippedTemplate(path) && !isCopy(path));
  return edited.length > 0 ? edited : all;
}

export function solutionOf(problem: Problem): string {
  const solution = problem.solution ?? solutionsIn(problem.folder).at(0);
  if (solution) return solution;
  throw new Fault(
    `${shown(problem.folder)} has no solution.ts (or .js, .cpp, .py, .java). Write one, or name a file with --solution.`,
  );
}
