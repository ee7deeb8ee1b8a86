// Starts a problem from what its page or package says, or adds that to its problem.json. What the user wrote wins.
import { unlessFault } from "../../base/core/fault.ts";
import { safeName } from "../../base/core/names.ts";
import { profileOf, type Settings } from "../../base/core/settings.ts";
import { isFile, replaceFile, namesIn } from "../../base/files/disk.ts";
import { readSource } from "../../base/files/clean-text.ts";
import { functionTemplate } from "../../problem/kinds/function/template.ts";
import type { Examples } from "../../problem/kinds/kind.ts";
import { ensureProblem, templateSettings } from "../../problem/workspace/create.ts";
import { problemAt } from "../../problem/workspace/problem-url.ts";
import { fileCalled, matchingName, problemIds, type Problem } from "../../problem/workspace/problem.ts";
import { loadProblem, defined } from "../../problem/workspace/resolve.ts";
import { solutionsIn } from "../../problem/workspace/solution.ts";
import { TEMPLATES, writeTemplate } from "../../problem/workspace/templates.ts";
import type { Workspace } from "../../problem/workspace/workspace.ts";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { statedLimits } from "../../base/core/limits.ts";
import { jsonText, readJson } from "../../base/files/json.ts";

function isSamePage(ours: Settings, theirs: Settings): boolean {
  const [first, second] = [ours, theirs].map(({ url = "", title }) => problemAt(url, title));
  if (first && second) return first.id === second.id && first.judge === second.judge;
  return ours.url === theirs.url;
}

/** Two sites can use one id, so a folder that holds another page's problem is passed over. */
function fits(id: string, ours: Settings, theirs: Settings): boolean {
  if (ours.url) return isSamePage(ours, theirs);
  // A bare number with no page is BOJ's, unless it says otherwise.
  return !/^\d+$/.test(id) || (ours.judge ?? "boj") === theirs.judge;
}

/** The problem that has this page under any id. Problems that share an address differ in title. */
function holderOf(workspace: Workspace, ids: string[], theirs: Settings): string | undefined {
  const isKnown = problemAt(theirs.url ?? "") !== undefined;
  return ids.find((id) => {
    const ours = unlessFault(() => loadProblem(workspace, id).settings);
    if (!ours?.url || !isSamePage(ours, theirs)) return false;
    return isKnown || !ours.title || !theirs.title || ours.title === theirs.title;
  });
}

/** The id for the page in `settings`: that of its problem if it has one, else a free one like `wanted`. */
export function idForPage(workspace: Workspace, wanted: string, settings: Settings): string {
  const ids = problemIds(workspace);
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? wanted : `${safeName(wanted.slice(0, 50))}-${copy}`;
    const existing = matchingName(ids, name);
    if (existing === undefined) return holderOf(workspace, ids, settings) ?? name;
    if (fits(existing, loadProblem(workspace, existing).settings, settings)) return existing;
  }
}

/** Makes whatever the problem lacks. `created` lists the new files. */
export function startProblem(
  workspace: Workspace,
  id: string,
  settings: Settings,
): { problem: Problem; created: string[] } {
  const name = profileOf({ ...templateSettings(workspace), ...settings }).function;
  const solution = name && functionTemplate(name, false);
  return ensureProblem(workspace, id, settings, solution);
}

/** Gives a function's unedited template the parameters of a table of examples, and returns its path. */
export function nameParameters(problem: Problem, { parameters, cases }: Examples): string | undefined {
  const name = profileOf(problem.settings).function;
  const path = solutionsIn(problem.folder).at(0);
  if (!name || !path || !parameters) return undefined;
  if (readSource(path).text.replaceAll("\r", "") !== functionTemplate(name, false)) return undefined;
  const rows = cases.map(({ input, answer }) => `${input}${answer}`.trim().split("\n"));
  const columns = rows[0].map((_, index) => rows.map((row): unknown => JSON.parse(row[index])));
  replaceFile(path, functionTemplate(name, path.endsWith(".ts"), parameters, columns));
  return path;
}

/** Gives an interactive problem with no interactor the template of one, and returns its path. */
export function startInteractor(problem: Problem): string | undefined {
  const { interactive, interactor } = problem.settings;
  const isLacking = interactive && !interactor && !fileCalled(problem.folder, "interactor");
  return isLacking ? writeTemplate(problem, "interactor") : undefined;
}

export function isUntouchedTemplate(path: string): boolean {
  return isFile(path) && readSource(path).text === TEMPLATES.interactor;
}

export type Field = keyof Settings;

export interface Adoption {
  problem: Problem;
  /** The offered fields that problem.json lacked, and now has. */
  set: Field[];
  /** The offered fields for which it has another value. */
  kept: Field[];
}

const TOLERANCES: Field[] = ["tolerance", "absoluteTolerance", "relativeTolerance"];

/** A new problem gets both limits. While both are as they came, nobody has chosen them. */
function chosenSettings({ settings, workspace }: Problem): Settings {
  const { timeLimitMs, memoryLimitMb, ...rest } = settings;
  const defaults = statedLimits({ ...templateSettings(workspace), judge: settings.judge });
  return isDeepStrictEqual({ timeLimitMs, memoryLimitMb }, defaults) ? rest : settings;
}

export function adoptSettings(problem: Problem, offered: Settings): Adoption {
  const chosen = chosenSettings(problem);
  const isChosen = (field: Field): boolean =>
    (TOLERANCES.includes(field) ? TOLERANCES : [field]).some((each) => chosen[each] !== undefined);
  const differing = (Object.keys(defined(offered)) as Field[]).filter(
    (field) => !isDeepStrictEqual(offered[field], problem.settings[field]),
  );
  const set = differing.filter((field) => !isChosen(field));
  const kept = differing.filter(isChosen);
  const additions = Object.fromEntries(set.map((field) => [field, offered[field]]));
  return { problem: set.length > 0 ? withSettings(problem, additions) : problem, set, kept };
}

/** Writes the fields into problem.json, and removes those that are undefined. */
export function withSettings({ folder, workspace, id }: Problem, fields: Settings): Problem {
  // The file is read again because parsing reorders its fields.
  const file = join(folder, matchingName(namesIn(folder), "problem.json")!);
  replaceFile(file, jsonText({ ...(readJson(file) as Settings), ...fields }));
  return loadProblem(workspace, id);
}
