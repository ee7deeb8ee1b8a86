// New problems and workspaces. Nothing here replaces a file.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Fault } from "../core/fault.ts";
import { statedLimits } from "../core/limits.ts";
import { folded, safeName } from "../core/names.ts";
import { type Settings } from "../core/settings.ts";
import { chunksOf } from "../files/byte-source.ts";
import { createFile, isFile, isFolder, withFile } from "../files/disk.ts";
import { jsonText } from "../files/json.ts";
import { packageFile } from "../files/package-files.ts";
import {
  fileCalled,
  isProblemName,
  loadProblem,
  matchingName,
  problemIds,
  readSettings,
  type Problem,
} from "./problem.ts";
import { filesBelow } from "./walk.ts";
import type { Workspace } from "./workspace.ts";

export const SCHEMA_FILE = "problem.schema.json";

/** Copies the files that `to` lacks and returns their paths. */
export function copyMissing(
  from: string,
  to: string,
  wanted: (path: string) => boolean = () => true,
): string[] {
  return filesBelow(from)
    .filter((path) => !path.endsWith(".test.ts") && wanted(path))
    .filter((path) => withFile(join(from, path), (source) => createFile(join(to, path), chunksOf(source))))
    .map((path) => join(to, path));
}

function checkId(id: string): void {
  if (id !== "" && safeName(id) === id.normalize("NFC") && isProblemName(id)) return;
  const suggestion = safeName(id);
  const advice = suggestion !== "" && isProblemName(suggestion) ? ` Try ${suggestion}.` : "";
  throw new Fault(
    `"${id}" cannot be a problem id: use up to 60 letters, digits, "-", "_" and ".", start with a letter or digit, and avoid "lib".${advice}`,
  );
}

/** Makes whatever the problem lacks. `created` lists the new files. */
export function ensureProblem(
  workspace: Workspace,
  wantedId: string,
  settings: Settings = {},
): { problem: Problem; created: string[] } {
  const existing = matchingName(problemIds(workspace), wantedId);
  if (existing === undefined) checkId(wantedId);
  const id = existing ?? wantedId.normalize("NFC");
  const folder = join(workspace.problemsFolder, id);
  const ownTemplate = join(workspace.problemsFolder, "_template");
  const template = isFolder(ownTemplate) ? ownTemplate : packageFile("problems", "_template");
  const templateSettings = join(template, "problem.json");
  const defaults = isFile(templateSettings) ? readSettings(templateSettings) : {};

  const created: string[] = [];
  if (!fileCalled(folder, "solution")) {
    created.push(...copyMissing(template, folder, (path) => path !== "problem.json"));
    if (!isFolder(join(workspace.problemsFolder, "lib")))
      copyMissing(packageFile("problems", "lib"), join(workspace.problemsFolder, "lib"));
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
