// New problems and workspaces. Nothing here replaces a file.
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Fault } from "../../base/core/fault.ts";
import { say } from "../../base/core/language.ts";
import { statedLimits } from "../../base/core/limits.ts";
import { folded, safeName } from "../../base/core/names.ts";
import type { Settings } from "../../base/core/settings.ts";
import { createFile, isFile, isFolder, namesIn, remove } from "../../base/files/disk.ts";
import { jsonText } from "../../base/files/json.ts";
import { packageFile } from "../../base/files/paths.ts";
import { updateLibrary, type LibraryUpdate } from "./library-update.ts";
import { fileCalled, isProblemName, matchingName, problemIds, ownSettings, type Problem } from "./problem.ts";
import { loadProblem } from "./resolve.ts";
import { copyMissing, filesBelow } from "./walk.ts";
import { ignoreCache, workspaceAt, type Workspace } from "./workspace.ts";
import { readText, readSource } from "../../base/files/clean-text.ts";
import { TYPES, writeEditorFiles, vscodeFiles, LAUNCHER } from "./editor-files.ts";

export const SCHEMA_FILE = "problem.schema.json";

function checkId(id: string): void {
  if (id !== "" && safeName(id) === id.normalize("NFC") && isProblemName(id)) return;
  const suggestion = safeName(id);
  const advice = suggestion !== "" && isProblemName(suggestion) ? say.tryId` Try ${suggestion}.` : "";
  throw new Fault(
    say.badId`"${id}" cannot be a problem id: use up to 60 letters, digits, "-", "_" and ".", start with a letter or digit, and avoid "lib".${advice}`,
  );
}

function templateFolder({ problemsFolder }: Workspace): string {
  const own = join(problemsFolder, "_template");
  return isFolder(own) ? own : packageFile("problems", "_template");
}

/** What every new problem.json starts from. */
export function templateSettings(workspace: Workspace): Settings {
  return ownSettings({ folder: templateFolder(workspace) });
}

/** A solution.js among the templates is what makes new solutions JavaScript. */
function newSolutionName(workspace: Workspace): string {
  return isFile(join(templateFolder(workspace), "solution.js")) ? "solution.js" : "solution.ts";
}

/** Makes whatever the problem lacks. `solution` replaces the template's. `created` lists the new files. */
export function ensureProblem(
  workspace: Workspace,
  wantedId: string,
  settings: Settings = {},
  solution?: string,
): { problem: Problem; created: string[] } {
  const existing = matchingName(problemIds(workspace), wantedId);
  if (existing === undefined) checkId(wantedId);
  const id = existing ?? wantedId.normalize("NFC");
  const folder = join(workspace.problemsFolder, id);
  const defaults = templateSettings(workspace);

  const created: string[] = [];
  if (!fileCalled(folder, "solution")) {
    const name = newSolutionName(workspace);
    const isWanted = (path: string): boolean => path === name || !/^(problem\.json|solution\.ts)$/.test(path);
    if (solution === undefined) created.push(...copyMissing(templateFolder(workspace), folder, isWanted));
    else if (createFile(join(folder, name), solution)) created.push(join(folder, name));
    if (namesIn(join(workspace.problemsFolder, "lib")).every((name) => name === "testlib.h"))
      updateLibrary(workspace.problemsFolder);
  }
  if (!filesBelow(folder).some((path) => folded(path) === "problem.json")) {
    const $schema = isFile(join(workspace.problemsFolder, SCHEMA_FILE)) ? `../${SCHEMA_FILE}` : undefined;
    const content = {
      $schema,
      ...(existing === undefined ? { ...statedLimits({ ...defaults, ...settings }), ...defaults } : {}),
      ...settings,
    };
    if (createFile(join(folder, "problem.json"), jsonText(content)))
      created.push(join(folder, "problem.json"));
  }
  const problem = loadProblem(workspace, id);
  mkdirSync(problem.fixturesFolder, { recursive: true });
  return { problem, created };
}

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

interface Initialised {
  created: string[];
  /** Settings files that differ from ours. */
  kept: string[];
  library: LibraryUpdate;
}

/** The setting for JavaScript is the template's own name. Ours is as good JavaScript as it is TypeScript. */
function useJavaScript(templateFolder: string): string[] {
  const template = join(templateFolder, "solution.js");
  const typed = join(templateFolder, "solution.ts");
  const shipped = readText(packageFile("problems", "_template", "solution.ts"));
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
