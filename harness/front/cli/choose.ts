// Which workspace and problem a call means: by id, by tag, by path, or by where the user last worked.
import { existsSync } from "node:fs";
import { Fault } from "../../base/core/fault.ts";
import { languageOf } from "../../base/core/languages.ts";
import { isFile, isFolder } from "../../base/files/disk.ts";
import { isInside, shown, userFolder, userPath } from "../../base/files/paths.ts";
import { outsideChoice } from "../../tools/import/outside.ts";
import { labelled, paint } from "../report/style.ts";
import { lastEdited, loneProblem, problemHolding } from "../../problem/workspace/locate.ts";
import {
  fileCalled,
  idCalled,
  problemIds,
  idsTagged,
  tagsOf,
  type Choice,
  type Problem,
} from "../../problem/workspace/problem.ts";
import { Unrecognised, solutionsNumbered } from "../../problem/workspace/recognise.ts";
import { namedWorkspace, workspaceAround, type Workspace } from "../../problem/workspace/workspace.ts";
import { shellWord, existingFile, type CommonFlags, type SolutionFlags } from "./call.ts";
import { errorScreen } from "./terminal.ts";
import { loadChoice } from "../../problem/workspace/resolve.ts";
import { say } from "../../base/core/language.ts";
import { didYouMean } from "../../base/core/names.ts";

function unknownProblem(typed: string, candidates: string[]): Fault {
  if (languageOf(typed)) return new Fault(say.noProblemOrFile`There is no problem or file "${typed}".`);
  return new Fault(
    say.noProblem`There is no problem "${typed}".${didYouMean(typed, candidates) || say.startIt` Start it with the verb \`new\`.`}`,
  );
}

function noProblemYet(workspace: Workspace): Fault {
  return new Fault(
    say.noProblemYet`${shown(workspace.problemsFolder)} holds no problem yet. Start one with the verb \`new\`.`,
  );
}

/** The problems that have this tag; without one, all of them. */
function problemsIn(workspace: Workspace, tag?: string): Choice[] {
  const ids = problemIds(workspace);
  if (ids.length === 0) throw noProblemYet(workspace);
  const chosen = tag === undefined ? ids : idsTagged(workspace, tag);
  if (chosen.length === 0)
    throw unknownProblem(tag!, [...ids, ...ids.flatMap((id) => tagsOf(workspace, id))]);
  return chosen.map((id) => ({ workspace, id }));
}

function workspaceIfAny({ root }: CommonFlags): Workspace | undefined {
  if (root !== undefined) return namedWorkspace(userPath(root));
  return workspaceAround(userFolder()) ?? workspaceAround(process.cwd());
}

export function openWorkspace(flags: CommonFlags): Workspace {
  const workspace = workspaceIfAny(flags);
  if (workspace) return workspace;
  throw new Fault(
    say.noWorkspace`No workspace (a folder with problems/ and fixtures/) here or above. Make one with \`tsjudge init\`, or name one with --root DIR.`,
  );
}

/** A plain word is an id or a tag, whatever files lie about. */
function pathIn(typed: string): string | undefined {
  return /[./\\]/.test(typed) && existsSync(userPath(typed)) ? userPath(typed) : undefined;
}

/** The problem with that id, or else the one at that path. */
export function problemNamed(typed: string, flags: CommonFlags): Choice | undefined {
  const workspace = workspaceIfAny(flags);
  const id = workspace && idCalled(workspace, typed);
  if (workspace && id !== undefined) return { workspace, id };
  const path = pathIn(typed);
  return path === undefined ? undefined : problemHolding(path, workspace);
}

export const lastEditedReason = (): string => say.lastEdited`the last edited`;

/** The problem meant when none is named, and why. There is none in an empty workspace. */
export function problemAtHand(flags: SolutionFlags): (Choice & { reason: string }) | undefined {
  const holder = flags.solution === undefined ? undefined : problemNamed(userPath(flags.solution), flags);
  if (holder) return { ...holder, solution: undefined, reason: say.holdsSolution`which holds that solution` };
  const workspace = openWorkspace(flags);
  const here = isInside(workspace.root, userFolder()) ? problemHolding(userFolder(), workspace) : undefined;
  if (here) return { ...here, reason: say.thisFolder`as this is its folder` };
  const latest = lastEdited(workspace);
  return latest && { ...latest, reason: lastEditedReason() };
}

/** For a path that is in no problem's folder. */
export function solutionAt(path: string, flags: CommonFlags): Choice & { reason: string } {
  if (!isFile(path) || !languageOf(path)) throw new Fault(`${shown(path)} is not in a problem's folder.`);
  return outsideChoice(path, flags.problem, workspaceIfAny(flags));
}

function announced(choice: Choice & { reason: string }): Choice {
  errorScreen().print(paint("dim", say.problemChosen`Problem ${choice.id}, ${choice.reason}.`));
  for (const note of choice.outside?.notes ?? []) errorScreen().print(labelled("note", note));
  return choice;
}

/** The folder that `typed` means, if it is no id, tag, workspace or problem's folder. */
export function folderOfSolutions(typed: string, flags: CommonFlags): string | undefined {
  const path = userPath(typed);
  if (!isFolder(path) || problemNamed(typed, flags)) return undefined;
  if (/^\d+$/.test(typed) && solutionsNumbered(userFolder(), typed).length === 1) return undefined;
  const [workspace, around] = [workspaceIfAny(flags), workspaceAround(path)];
  if (around && (around.root === path || isInside(around.problemsFolder, path))) return undefined;
  const isTag = workspace && pathIn(typed) === undefined && idsTagged(workspace, typed).length > 0;
  return isTag ? undefined : path;
}

/** Outside any workspace, a number means the one solution of that problem in the repository at hand. */
function pathMeant(typed: string, flags: CommonFlags): string | undefined {
  const path = pathIn(typed);
  if (path !== undefined || !/^\d+$/.test(typed) || workspaceIfAny(flags)) return path;
  const paths = solutionsNumbered(userFolder(), typed);
  if (paths.length < 2) return paths.at(0);
  const lines = paths.map((each) => `  ${shellWord(shown(each))}`);
  throw new Fault([say.severalFiles`Several files here solve ${typed}. Name one:`, ...lines].join("\n"));
}

/** As `chooseProblem`, but problem.json is not read yet. */
export function pickProblem(typed: string | undefined, flags: SolutionFlags): Choice {
  if (typed === undefined) {
    const choice = problemAtHand(flags);
    if (!choice) throw noProblemYet(openWorkspace(flags));
    return announced(choice);
  }
  const choice = problemNamed(typed, flags);
  if (choice) return choice;
  const path = pathMeant(typed, flags);
  if (path !== undefined) return announced(solutionAt(path, flags));
  throw unknownProblem(typed, languageOf(typed) ? [] : problemIds(openWorkspace(flags)));
}

/** `typed` is an id, a path to a problem's folder or to a file in it, or nothing. */
export function chooseProblem(typed: string | undefined, flags: SolutionFlags): Problem {
  return loadChoice(pickProblem(typed, flags));
}

/** Ids, tags and paths. None at all, or the workspace's own folder, means every problem. */
export function chooseProblems(selectors: string[], flags: CommonFlags): Choice[] {
  if (selectors.length === 0) return problemsIn(openWorkspace(flags));
  const choices = selectors.flatMap((typed) => {
    const choice = problemNamed(typed, flags);
    if (choice) return [choice];
    const path = pathMeant(typed, flags);
    if (path === undefined) return problemsIn(openWorkspace(flags), typed);
    const around = workspaceAround(path);
    if (around && [around.root, around.problemsFolder].includes(path)) return problemsIn(around);
    return [announced(solutionAt(path, flags))];
  });
  return [
    ...new Map(choices.map((each) => [`${each.workspace.root}/${each.id}/${each.solution}`, each])).values(),
  ];
}

/** As `chooseProblem`, but a lone program will do too. `solution` is set if the call named one in any way. */
export function chooseSubject(
  typed: string | undefined,
  flags: SolutionFlags,
): { problem: Problem; solution?: string } {
  const named = flags.solution === undefined ? undefined : existingFile("--solution", flags.solution);
  const path = typed === undefined ? undefined : pathIn(typed);
  let problem: Problem;
  try {
    problem = chooseProblem(typed, flags);
  } catch (error) {
    if (!(error instanceof Unrecognised)) throw error;
    problem = loneProblem(path!);
  }
  const usual = path !== undefined && path === fileCalled(problem.folder, "solution") ? path : undefined;
  return { problem, solution: named ?? problem.solution ?? usual };
}
