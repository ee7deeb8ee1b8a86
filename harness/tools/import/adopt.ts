// Brings what a page or package says into a problem.json that exists. What the user wrote there wins.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { statedLimits } from "../../base/core/limits.ts";
import type { Settings } from "../../base/core/settings.ts";
import { namesIn, replaceFile } from "../../base/files/disk.ts";
import { jsonText, readJson } from "../../base/files/json.ts";
import { templateSettings } from "../../problem/workspace/create.ts";
import { matchingName, type Problem } from "../../problem/workspace/problem.ts";
import { loadProblem } from "../../problem/workspace/resolve.ts";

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
  const differing = (Object.keys(offered) as Field[]).filter(
    (field) => offered[field] !== undefined && !isDeepStrictEqual(offered[field], problem.settings[field]),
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
