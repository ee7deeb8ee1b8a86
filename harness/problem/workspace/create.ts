// New problems and workspaces. Nothing here replaces a file.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Fault } from "../../base/core/fault.ts";
import { say } from "../../base/core/language.ts";
import { statedLimits } from "../../base/core/limits.ts";
import { folded, safeName } from "../../base/core/names.ts";
import type { Settings } from "../../base/core/settings.ts";
import { createFile, isFile, isFolder, namesIn } from "../../base/files/disk.ts";
import { jsonText } from "../../base/files/json.ts";
import { packageFile } from "../../base/files/package-files.ts";
import { updateLibrary } from "./library-update.ts";
import {
  fileCalled,
  isProblemName,
  matchingName,
  problemIds,
  readSettings,
  type Problem,
} from "./problem.ts";
import { loadProblem } from "./resolve.ts";
import { copyMissing, filesBelow } from "./walk.ts";
import type { Workspace } from "./workspace.ts";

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
  const file = join(templateFolder(workspace), "problem.json");
  return isFile(file) ? readSettings(file) : {};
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
