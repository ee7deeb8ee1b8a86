import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../../base/files/clean-text.ts";
import { createFile, isFile, remove } from "../../base/files/disk.ts";
import { jsonText } from "../../base/files/json.ts";
import { packageFile } from "../../base/files/package-files.ts";
import { readSource } from "../../base/files/source.ts";
import { SCHEMA_FILE } from "./create.ts";
import { LAUNCHER, TYPES, writeEditorFiles } from "./editor-files.ts";
import { updateLibrary, type LibraryUpdate } from "./library-update.ts";
import { fileCalled } from "./problem.ts";
import { vscodeFiles } from "./vscode.ts";
import { copyMissing } from "./walk.ts";
import { ignoreCache, workspaceAt } from "./workspace.ts";

const TSCONFIG = {
  compilerOptions: {
    target: "es2022",
    lib: ["es2022"],
    module: "preserve",
    moduleDetection: "force",
    strict: true,
    noEmit: true,
    allowJs: true,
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

/** The setting for JavaScript is the template's own name. Ours is as good JavaScript as it is TypeScript. */
function useJavaScript(templateFolder: string): string[] {
  const template = join(templateFolder, "solution.js");
  const [typed, shipped] = [
    join(templateFolder, "solution.ts"),
    readText(packageFile("problems", "_template", "solution.ts")),
  ];
  const isNew = createFile(template, shipped);
  if (isFile(typed) && readSource(typed).text.replaceAll("\r\n", "\n") === shipped) remove(typed);
  return isNew ? [template] : [];
}

/** Adds what is missing, and renews what is still as tsjudge wrote it. */
export function initWorkspace(root: string, { js = false } = {}): Initialised {
  const workspace = workspaceAt(root);
  const { problemsFolder, fixturesFolder } = workspace;
  const library = updateLibrary(problemsFolder);
  const created = [...library.added, ...(js ? useJavaScript(join(problemsFolder, "_template")) : [])];
  // Ours would be judged in place of the user's solution, or hold it to rules that they did not choose.
  const unsolved = ["_template", "11729"].filter((id) => !fileCalled(join(problemsFolder, id), "solution"));
  const isWanted = (path: string): boolean => path === SCHEMA_FILE || unsolved.includes(path.split("/")[0]);
  created.push(
    ...copyMissing(packageFile("problems"), problemsFolder, isWanted),
    ...copyMissing(packageFile("fixtures"), fixturesFolder, isWanted),
  );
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
