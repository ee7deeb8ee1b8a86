import { loadCasesFile, type CasesFile } from "../../problem/cases/cases-file.ts";
import { KeptInputs } from "../../problem/cases/kept.ts";
import {
  LargeCase,
  largeNames,
  pinsFile,
  readPins,
  repinAdvice,
  type LargeOptions,
} from "../../problem/cases/large-cases.ts";
import { isSmall } from "../../problem/cases/oracle.ts";
import { Fault } from "../../base/core/fault.ts";
import { freeName, folded, naturalOrder, didYouMean } from "../../base/core/names.ts";
import { shown } from "../../base/files/paths.ts";
import type { Kind, TestCase } from "../../problem/kinds/kind.ts";
import { cleanPair, fixturesOf } from "../../problem/workspace/fixtures.ts";
import { matchingName, type Problem } from "../../problem/workspace/problem.ts";
import { loadStandIn, standInNames } from "./stand-ins.ts";
import { kindOf } from "../../problem/kinds/kind-of.ts";
import { say } from "../../base/core/language.ts";

export interface ListedCase {
  name: string;
  /** A large case or a kept input, and so not one that the user supplied. */
  generated: boolean;
  /** The file of an input that was kept because it failed once. */
  keptAt?: string;
  /** Small enough, input and answer together, for a brute force. */
  small: boolean;
  /** Generates the case if need be. Throws a Fault for half a pair or a wrong hash. */
  load: (options?: LargeOptions) => Promise<TestCase>;
}

/** The kept inputs, newest first; then the stored fixtures and the large cases, each in natural order. */
export function listCases(problem: Problem, kind: Kind, cases: CasesFile | undefined): ListedCase[] {
  const stored = fixturesOf(problem).map((pair) => ({
    name: pair.name,
    generated: false,
    small: isSmall(pair),
    load: async () => ({ name: pair.name, ...cleanPair(problem, pair, kind.needsAnswer) }),
  }));
  const taken = new Set(stored.map(({ name }) => folded(name)));
  function generated(
    wanted: string,
    load: (options?: LargeOptions) => Promise<Omit<TestCase, "name">>,
  ): ListedCase {
    const name = freeName(wanted, taken);
    taken.add(folded(name));
    return { name, generated: true, small: false, load: async (how) => ({ ...(await load(how)), name }) };
  }

  const standIns = standInNames(problem, cases).map((name, index) =>
    generated(name, (options) => loadStandIn(problem, cases, index, options)),
  );
  const pins = readPins(problem);
  const large = [...new Set([...largeNames(cases), ...pins.keys()])].toSorted(naturalOrder).map((name) =>
    generated(name, (options) => {
      if (cases && largeNames(cases).includes(name))
        return new LargeCase(problem, cases, name, options).load(pins.get(name));
      throw new Fault(
        `${shown(pinsFile(problem))} lists ${name}, which cases.ts does not make. ${repinAdvice(problem)}`,
      );
    }),
  );
  const inputs = new KeptInputs(problem, cases);
  const kept = inputs
    .names()
    .map((name) => ({ ...generated(name, () => inputs.load(name)), keptAt: inputs.pathOf(name) }));
  return [...kept, ...stored, ...standIns, ...large];
}

const MOST_NAMES_SHOWN = 12;
const FIXTURE_EXTENSION = /\.(in|out|ans)(\.txt)?$/i;

/** Tab completion gives "fixtures/1992/sample-1.in", which means sample-1. */
function nameInPath(names: string[], typed: string): string | undefined {
  const path = `/${folded(typed).replaceAll("\\", "/").replace(FIXTURE_EXTENSION, "")}`;
  return names.filter((name) => path.endsWith(`/${folded(name)}`)).toSorted((a, b) => b.length - a.length)[0];
}

/** One case, as a person names it. */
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
