// The solutions in a folder of the user's own, such as a repository that BaekjoonHub keeps.
import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { codeOf, unlessFault } from "../../base/core/fault.ts";
import { languageOf } from "../../base/core/languages.ts";
import { naturalOrder } from "../../base/core/names.ts";
import { isFile, statOf } from "../../base/files/disk.ts";
import { isInside } from "../../base/files/paths.ts";
import { recognise } from "./recognise.ts";
import { filesBelow } from "./walk.ts";

export interface Found {
  path: string;
  /** The system's code for why it cannot be read. */
  failure?: string;
}

/** No link is followed out of the folder. What cannot be read is listed too, as it may hold solutions. */
export function solutionsBelow(folder: string): Found[] {
  const real = realpathSync.native(folder);
  const found: Found[] = [];
  const unreadable = (path: string, error: unknown): unknown => found.push({ path, failure: codeOf(error) });
  for (const name of filesBelow(folder, unreadable)) {
    const path = join(folder, name);
    const isSolution = languageOf(name) && !/\.(test|spec|config|d)\.\w+$/.test(name);
    try {
      if (isFile(path) && isSolution && isInside(real, realpathSync.native(path))) found.push({ path });
    } catch (error) {
      unreadable(path, error);
    }
  }
  return found.toSorted((a, b) => naturalOrder(a.path, b.path));
}

function repositoryAround(start: string): string {
  for (let folder = start, below = ""; folder !== below; below = folder, folder = dirname(folder))
    if (statOf(join(folder, ".git"))) return folder;
  return start;
}

/** The solutions of one problem in the repository around `start`: those in JavaScript, if there are any. */
export function solutionsNumbered(start: string, number: string): string[] {
  const solves = (path: string): boolean =>
    path.includes(number) && unlessFault(() => recognise(path))?.page.id === number;
  const all = solutionsBelow(repositoryAround(start)).flatMap(({ path, failure }) =>
    !failure && solves(path) ? path : [],
  );
  const scripts = all.filter((path) => languageOf(path) === "node");
  return scripts.length > 0 ? scripts : all;
}
