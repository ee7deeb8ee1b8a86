import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createFile, isFile } from "../files/disk.ts";
import { jsonText } from "../files/json.ts";
import { packageFile } from "../files/package-files.ts";
import { SCHEMA_FILE, copyMissing } from "./create.ts";
import { LAUNCHER, TYPES, writeEditorFiles } from "./editor-files.ts";
import { updateLibrary, type LibraryUpdate } from "./library-update.ts";
import { vscodeFiles } from "./vscode.ts";
import { ignoreCache, workspaceAt } from "./workspace.ts";

const TSCONFIG = {
  compilerOptions: {
    target: "es2022",
    lib: ["es2022"],
    module: "preserve",
    moduleDetection: "force",
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    typeRoots: [`./${TYPES}/node_modules/@types`],
    types: ["node"],
    paths: { tsjudge: [`./${TYPES}/tsjudge/index.ts`] },
  },
  include: ["problems"],
};

const SETTINGS_FILES = {
  "tsconfig.json": jsonText(TSCONFIG),
  ".gitignore": "dist/\nnode_modules/\n",
  ".gitattributes": "# Fixtures are data: Git must not touch their line endings.\nfixtures/** -text\n",
  ...vscodeFiles(LAUNCHER),
};

export interface Initialised {
  created: string[];
  /** Settings files that differ from ours. */
  kept: string[];
  library: LibraryUpdate;
}

/** Adds what is missing, and renews what is still as tsjudge wrote it. */
export function initWorkspace(root: string): Initialised {
  const workspace = workspaceAt(root);
  const shipped = (path: string): boolean => /^(_template|11729)\//.test(path) || path === SCHEMA_FILE;
  const library = updateLibrary(workspace.problemsFolder);
  const created = [
    ...library.added,
    ...copyMissing(packageFile("problems"), workspace.problemsFolder, shipped),
    ...copyMissing(packageFile("fixtures", "11729"), join(workspace.fixturesFolder, "11729")),
  ];
  const kept: string[] = [];
  for (const [name, content] of Object.entries(SETTINGS_FILES)) {
    const path = join(root, name);
    if (createFile(path, content)) created.push(path);
    else if (!isFile(path) || readFileSync(path, "utf8") !== content) kept.push(path);
  }
  ignoreCache(workspace);
  writeEditorFiles(root);
  return { created, kept, library };
}
