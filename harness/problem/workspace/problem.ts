import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { EXTENSIONS, languageOf } from "../../base/core/languages.ts";
import { folded } from "../../base/core/names.ts";
import { parseSettings, type Settings } from "../../base/core/settings.ts";
import { isFolder, namesIn } from "../../base/files/disk.ts";
import { readJson } from "../../base/files/json.ts";
import { shown } from "../../base/files/paths.ts";
import type { Parts, Supplied } from "../catalog/layer.ts";
import type { Pair } from "./pairing.ts";
import type { Workspace } from "./workspace.ts";

/** What is known of a solution's problem from where the solution lies, outside any problem's folder. */
export interface Outside {
  /** problem.json overrides these. */
  settings: Settings;
  /** From the README. */
  samples: Pair[];
  /** The cases that are saved beside it. */
  beside: Pair[];
  notes: string[];
  /** How a command names it. */
  words: string[];
}

export interface Problem {
  id: string;
  workspace: Workspace;
  folder: string;
  fixturesFolder: string;
  /** With those of the layer beneath, where problem.json has none. */
  settings: Settings;
  parts: Parts;
  supplied: Supplied;
  /** The program that was named by its path, and so runs in place of solution.ts. */
  solution?: string;
  outside?: Outside;
  /** It only wraps a program that belongs to no problem, so its folders do not exist. */
  isLone?: boolean;
}

/** A problem that has been picked but not yet read, which may fail. */
export type Choice = Pick<Problem, "workspace" | "id" | "solution" | "outside">;

/** `lib` and folders that start with an underscore hold shared code. */
export function isProblemName(name: string): boolean {
  return folded(name) !== "lib" && !/^[_.]/.test(name) && name !== "node_modules";
}

export function problemIds(workspace: Workspace): string[] {
  return namesIn(workspace.problemsFolder).filter(
    (name) => isProblemName(name) && isFolder(join(workspace.problemsFolder, name)),
  );
}

/** The entry of `names` that `wanted` means: itself, or else one that differs in case or Unicode form only. */
export function matchingName(names: readonly string[], wanted: string): string | undefined {
  return names.includes(wanted) ? wanted : names.find((name) => folded(name) === folded(wanted));
}

/** Unlike `namesIn`, it does not sort, which is most of the cost among a thousand problems. */
function entryCalled(folder: string, wanted: string): string | undefined {
  return isFolder(folder) ? matchingName(readdirSync(folder), wanted) : undefined;
}

export function fixturesFolderOf({ fixturesFolder }: Workspace, id: string): string {
  const exact = join(fixturesFolder, id);
  return isFolder(exact) ? exact : join(fixturesFolder, entryCalled(fixturesFolder, id) ?? id);
}

/** What problem.json itself says. */
export function ownSettings({ folder }: Pick<Problem, "folder">): Settings {
  const name = entryCalled(folder, "problem.json");
  const file = name && join(folder, name);
  return file ? parseSettings(readJson(file), shown(file)) : {};
}

/** "problems/11729/" means 11729 in whichever folder it is typed. */
export function idCalled({ problemsFolder }: Workspace, typed: string): string | undefined {
  const id = entryCalled(problemsFolder, typed.replace(/^(\.[\\/])?(problems|fixtures)[\\/]|[\\/]$/g, ""));
  return id !== undefined && isProblemName(id) && isFolder(join(problemsFolder, id)) ? id : undefined;
}

export function tagsOf({ problemsFolder }: Workspace, id: string): string[] {
  return ownSettings({ folder: join(problemsFolder, id) }).tags ?? [];
}

export function idsTagged(workspace: Workspace, tag: string): string[] {
  return problemIds(workspace).filter((id) => matchingName(tagsOf(workspace, id), tag) !== undefined);
}

export function stemOf(fileName: string): string {
  return fileName.slice(0, fileName.length - extname(fileName).length);
}

/** The source files in a folder, in any language. */
export function programsIn(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => languageOf(name) && !/\.(test|d)\.\w+$/.test(name))
    .map((name) => join(folder, name));
}

/** The files called `stem` in a folder, such as solution.ts and solution.py, in order of preference. */
export function filesCalled(folder: string, stem: string): string[] {
  const names = namesIn(folder);
  return Object.keys(EXTENSIONS).flatMap((extension) => {
    const name = matchingName(names, stem + extension);
    return name === undefined ? [] : [join(folder, name)];
  });
}

export function fileCalled(folder: string, stem: string): string | undefined {
  return filesCalled(folder, stem)[0];
}
