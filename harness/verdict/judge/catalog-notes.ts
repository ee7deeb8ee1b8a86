// What a verdict owes to the catalogue.
import { isDeepStrictEqual } from "node:util";
import { catalogGap } from "../../problem/cases/catalog-gap.ts";
import { catalogChecker, lacksChecker } from "../../problem/check/choose-check.ts";
import { statedLimits } from "../../base/core/limits.ts";
import { counted, seconds } from "../../base/core/units.ts";
import { fixturesOf } from "../../problem/workspace/fixtures.ts";
import { isFromCatalog, ownSettings, type Problem } from "../../problem/workspace/problem.ts";
import type { Attempt } from "./attempt.ts";

function limitsNote({ settings, catalog }: Problem): string | undefined {
  const ours = statedLimits(settings);
  if (!isDeepStrictEqual(ours, statedLimits({}))) return undefined;
  const theirs = statedLimits(catalog!.metadata());
  if (isDeepStrictEqual(ours, theirs)) return undefined;
  return `problem.json has the default limits, but the catalogue says ${seconds(theirs.timeLimitMs)} and ${theirs.memoryLimitMb} MB. Remove yours to use those.`;
}

export function catalogNotes(problem: Problem, attempts: Attempt[], stored: Attempt[]): string[] {
  if (!problem.catalog) return [];
  const own = ownSettings(problem);
  const samples = fixturesOf(problem).filter(({ inputs }) =>
    inputs.some((path) => isFromCatalog(problem, path)),
  );
  const standIns = attempts.filter((each) => !stored.includes(each) && /^generated-\d$/.test(each.name));
  const supplied = [
    own.timeLimitMs !== problem.settings.timeLimitMs && "the time limit",
    own.memoryLimitMb !== problem.settings.memoryLimitMb && "the memory limit",
    samples.length > 0 && counted(samples.length, "sample"),
    catalogChecker(problem) && "the checker",
    standIns.length > 0 &&
      `${counted(standIns.length, "generated case")} in place of samples, answered by a reference`,
  ].filter(Boolean);
  return [
    supplied.length > 0 ? `From the catalogue: ${supplied.join(", ")}.` : undefined,
    limitsNote(problem),
    standIns.some(({ verdict }) => verdict === "WA")
      ? "No sample vouches for that reference. If you doubt it, paste one from the page with the verb `add`."
      : undefined,
    attempts.some(({ verdict }) => verdict === "WA") && lacksChecker(problem)
      ? catalogGap(problem)
      : undefined,
  ].filter((note) => note !== undefined);
}
