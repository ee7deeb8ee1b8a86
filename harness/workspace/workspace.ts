import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { BuildPlace } from "../compile/cache.ts";
import { Fault } from "../core/fault.ts";
import { createFile, isFolder } from "../files/disk.ts";
import { shown } from "../files/paths.ts";

export interface Workspace extends BuildPlace {
  root: string;
  problemsFolder: string;
  fixturesFolder: string;
}

export function workspaceAt(root: string): Workspace {
  return {
    root,
    problemsFolder: join(root, "problems"),
    fixturesFolder: join(root, "fixtures"),
    cacheFolder: join(root, ".tsjudge"),
  };
}

function opened(root: string): Workspace {
  const workspace = workspaceAt(root);
  const ignoreFile = join(workspace.cacheFolder, ".gitignore");
  if (!existsSync(ignoreFile)) createFile(ignoreFile, "*\n");
  return workspace;
}

export function namedWorkspace(root: string): Workspace {
  // Git keeps no empty folder, so fixtures/ may be missing from a fresh clone.
  if (isFolder(join(root, "problems"))) return opened(root);
  throw new Fault(
    `${shown(root)} is not a workspace: it has no problems/ folder. Make one with: tsjudge init ${shown(root)}`,
  );
}

/** The nearest workspace at or above the first of `starts` that has one. */
export function findWorkspace(starts: string[]): Workspace {
  for (const start of starts) {
    for (let folder = start, below = ""; folder !== below; below = folder, folder = dirname(folder)) {
      const has = (name: string): boolean => isFolder(join(folder, name));
      if (has("problems") && (has("fixtures") || has(".tsjudge"))) return opened(folder);
    }
  }
  throw new Fault(
    "No workspace (a folder with problems/ and fixtures/) here or above. Make one with `tsjudge init`, or name one with --root DIR.",
  );
}
