// Which problem a person means when they give a path, or nothing at all.
import { basename, dirname, join, relative, sep } from "node:path";
import { languageOf } from "../../base/core/languages.ts";
import { folded } from "../../base/core/names.ts";
import { isFile, statOf } from "../../base/files/disk.ts";
import { isInside, slashed } from "../../base/files/paths.ts";
import { readSource } from "../../base/files/clean-text.ts";
import { NO_LAYER } from "../catalog/layer.ts";
import { idCalled, problemIds, stemOf, type Choice, type Problem } from "./problem.ts";
import { solutionsIn } from "./solution.ts";
import { filesBelow } from "./walk.ts";
import { scratchWorkspace, workspaceAround, type Workspace } from "./workspace.ts";

/** Programs in a problem's folder that serve the solution, and so can never stand in for it. */
const HAS_ANOTHER_JOB =
  /^(pictures\/|(cases|checker|interactor|validator|generator|singlegen)[^/]*$)|\.(test|d)\.\w+$/i;

const EDITOR_LITTER = /(~|\.tmp|\.sw[a-z]|\.bak|___jb_\w+___|[\\/](4913|#.*#))$/;

const IMPORT = /^(?!\s*(?:\/\/|\/?\*)).*\b(?:from|import|require)[\s(]*["'](\.[^"']+)["']/gm;

function imports(program: string, path: string): boolean {
  const spellings = languageOf(path) === "node" ? [path, stemOf(path), `${stemOf(path)}.js`] : [];
  return Array.from(readSource(program).text.matchAll(IMPORT)).some(([, route]) =>
    spellings.includes(join(dirname(program), route)),
  );
}

/** Someone who names wrong/x.ts must get that file's verdict, not an AC that solution.ts earned. */
function standsInForSolution(folder: string, path: string): boolean {
  if (!languageOf(path) || !isFile(path) || HAS_ANOTHER_JOB.test(slashed(relative(folder, path))))
    return false;
  const usual = solutionsIn(folder).at(0);
  return usual === undefined || (usual !== path && !imports(usual, path));
}

/** The problem whose folder, or fixtures folder, is or holds `path`. */
export function problemHolding(path: string, named?: Workspace): Choice | undefined {
  const workspace = named && isInside(named.root, path) ? named : workspaceAround(path);
  if (!workspace) return undefined;
  const [top, name = "", ...rest] = relative(workspace.root, path).split(sep);
  const id = /^(problems|fixtures)$/.test(folded(top)) ? idCalled(workspace, name) : undefined;
  if (id === undefined) return undefined;
  const folder = join(workspace.problemsFolder, id);
  const file = join(folder, ...rest);
  const isSolution = folded(top) === "problems" && standsInForSolution(folder, file);
  return { workspace, id, solution: isSolution ? file : undefined };
}

/** The files below a folder, without editors' drafts and backups. */
export function savedFiles(folder: string): string[] {
  return filesBelow(folder)
    .map((name) => join(folder, name))
    .filter((path) => !EDITOR_LITTER.test(path));
}

/** When a person last saved a file in a problem's folder. generated.json is written by `verify`. */
export function editedAt(folder: string): number {
  return savedFiles(folder)
    .filter((path) => basename(path) !== "generated.json")
    .reduce((latest, path) => Math.max(latest, statOf(path)?.mtimeMs ?? 0), 0);
}

export function lastEdited(workspace: Workspace): Choice | undefined {
  const [latest] = problemIds(workspace)
    .map((id) => ({ id, time: editedAt(join(workspace.problemsFolder, id)) }))
    .toSorted((a, b) => b.time - a.time);
  return latest && { workspace, id: latest.id };
}

/** A problem with no files and the default limits, around a program that belongs to none. */
export function loneProblem(solution: string): Problem {
  const workspace = workspaceAround(solution) ?? scratchWorkspace(dirname(solution));
  const nowhere = join(workspace.cacheFolder, "no-problem");
  const id = stemOf(basename(solution));
  const nothing = { folder: nowhere, fixturesFolder: nowhere, parts: NO_LAYER, supplied: NO_LAYER };
  return { id, workspace, ...nothing, settings: {}, solution, isLone: true };
}
