// What a verdict owes to the layer beneath the user's own files.
import { counted } from "../../base/core/units.ts";
import { fixturesOf } from "../../problem/workspace/fixtures.ts";
import { type Problem } from "../../problem/workspace/problem.ts";
import type { Attempt } from "./attempt.ts";
import { say } from "../../base/core/language.ts";

export function suppliedNotes(problem: Problem, attempts: Attempt[], stored: Attempt[]): string[] {
  const { label, samples, settings, lacksChecker, gap, notes } = problem.supplied;
  if (label === "") return [];
  const used = fixturesOf(problem).filter((pair) => samples.includes(pair));
  const standIns = attempts.filter((each) => !stored.includes(each) && /^generated-\d$/.test(each.name));
  const isWrong = ({ verdict }: Attempt): boolean => verdict === "WA";
  const owed = [
    settings.timeLimitMs && say.theTimeLimit`the time limit`,
    settings.memoryLimitMb && say.theMemoryLimit`the memory limit`,
    used.length > 0 && counted(used.length, used[0].name.startsWith("example") ? "example" : "sample"),
    problem.parts.checker?.isForeign && say.theChecker`the checker`,
    standIns.length > 0 &&
      say.inPlaceOfSamples`${counted(standIns.length, "generated case")} in place of samples, answered by a reference`,
  ].filter(Boolean);
  return [
    ...(owed.length > 0 ? [say.owedTo`From ${label}: ${owed.join(", ")}.`] : []),
    ...notes,
    ...(standIns.some(isWrong)
      ? [
          say.unvouched`No sample vouches for that reference. If you doubt it, paste one from the page with the verb \`add\`.`,
        ]
      : []),
    ...(gap && lacksChecker && attempts.some(isWrong) ? [gap.text] : []),
  ];
}
