// One case, as a person names it.
import { loadCasesFile } from "../../problem/cases/cases-file.ts";
import { Fault } from "../../base/core/fault.ts";
import { didYouMean, folded } from "../../base/core/names.ts";
import { kindOf } from "../../problem/kinds/kind-of.ts";
import { matchingName, type Problem } from "../../problem/workspace/problem.ts";
import { listCases, type ListedCase } from "./case-list.ts";
import { say } from "../../base/core/language.ts";

const MOST_NAMES_SHOWN = 12;
const FIXTURE_EXTENSION = /\.(in|out|ans)(\.txt)?$/i;

/** Tab completion gives "fixtures/1992/sample-1.in", which means sample-1. */
function nameInPath(names: string[], typed: string): string | undefined {
  const path = `/${folded(typed).replaceAll("\\", "/").replace(FIXTURE_EXTENSION, "")}`;
  return names.filter((name) => path.endsWith(`/${folded(name)}`)).toSorted((a, b) => b.length - a.length)[0];
}

export async function findCase(problem: Problem, typed: string): Promise<ListedCase> {
  const listed = listCases(problem, await kindOf(problem), await loadCasesFile(problem));
  const names = listed.map(({ name }) => name);
  const found = matchingName(names, typed) ?? nameInPath(names, typed);
  if (found !== undefined) return listed[names.indexOf(found)];
  const some = [...names.slice(0, MOST_NAMES_SHOWN), ...(names.length > MOST_NAMES_SHOWN ? ["…"] : [])];
  throw new Fault(
    say.noSuchCase`${problem.id} has no case "${typed}".${didYouMean(typed, names) || say.casesItHas` It has ${some.join(", ") || say.noneYet`none yet`}.`}`,
  );
}
