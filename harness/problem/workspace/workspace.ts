import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Fault } from "../../base/core/fault.ts";
import { namesIn, createFile, isFolder, remove } from "../../base/files/disk.ts";
import { shown, foldersUp } from "../../base/files/paths.ts";
import { SCRATCH_PREFIX, deferCleanUp } from "../../base/files/scratch.ts";
import type { BuildPlace } from "../../running/compile/cache.ts";
import { keepEditorFiles } from "./editor-files.ts";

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

export function ignoreCache({ cacheFolder }: Workspace): void {
  createFile(join(cacheFolder, ".gitignore"), "*\n");
}

function opened(root: string): Workspace {
  const workspace = workspaceAt(root);
  ignoreCache(workspace);
  keepEditorFiles(root);
  return workspace;
}

export function namedWorkspace(root: string): Workspace {
  // Git keeps no empty folder, so fixtures/ may be missing from a fresh clone.
  if (isFolder(join(root, "problems"))) return opened(root);
  throw new Fault(
    `${shown(root)} is not a workspace: it has no problems/ folder. Make one with: tsjudge init ${shown(root)}`,
  );
}

/** Other repositories have folders of these names too, so one problem at least must be laid out as ours are. */
function isWorkspace(root: string): boolean {
  const { problemsFolder, fixturesFolder, cacheFolder } = workspaceAt(root);
  if (!isFolder(problemsFolder)) return false;
  if (isFolder(cacheFolder)) return true;
  const isOurs = (name: string): boolean =>
    isFolder(join(problemsFolder, name)) &&
    (isFolder(join(fixturesFolder, name)) ||
      namesIn(join(problemsFolder, name)).some((file) => /^(solution\.\w+|problem\.json)$/i.test(file)));
  const names = namesIn(problemsFolder).filter((name) => name !== "lib");
  return isFolder(fixturesFolder) && (names.length === 0 || names.some(isOurs));
}

/** The nearest workspace at or above `start`. */
export function workspaceAround(start: string): Workspace | undefined {
  const root = foldersUp(start).find(isWorkspace);
  return root === undefined ? undefined : opened(root);
}

/** For work outside any workspace. Its cache is a temporary folder that ends with the command. */
export function scratchWorkspace(root: string): Workspace {
  const cacheFolder = mkdtempSync(join(tmpdir(), SCRATCH_PREFIX));
  deferCleanUp(() => remove(cacheFolder));
  return { ...workspaceAt(root), cacheFolder };
}
