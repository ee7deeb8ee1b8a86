import { largeNames, pinnedLargeCase, type LargeOptions } from "../cases/large-cases.ts";
import type { CasesFile } from "../cases/cases-file.ts";
import { readPins } from "../cases/pins.ts";
import { freeName, folded, naturalOrder } from "../core/names.ts";
import { statOf } from "../files/disk.ts";
import { filesOf, fixturesOf, type CaseFiles } from "../workspace/fixtures.ts";
import type { Problem } from "../workspace/problem.ts";

export interface ListedCase {
  name: string;
  generated: boolean;
  /** Generates the case if need be. Throws a Fault for half a pair or a wrong hash. */
  files: (options?: LargeOptions) => Promise<CaseFiles>;
}

/** The stored fixtures and then the large cases, each in natural order. */
export function listCases(problem: Problem, cases: CasesFile | undefined): ListedCase[] {
  const stored = fixturesOf(problem).map((pair) => ({
    name: pair.name,
    generated: false,
    files: async () => filesOf(pair),
  }));
  const taken = new Set(stored.map(({ name }) => folded(name)));
  const large = [...new Set([...largeNames(cases), ...readPins(problem).keys()])]
    .toSorted(naturalOrder)
    .map((name) => {
      const listedName = freeName(name, taken);
      taken.add(folded(listedName));
      return {
        name: listedName,
        generated: true,
        files: (options?: LargeOptions) => pinnedLargeCase(problem, cases, name, options),
      };
    });
  return [...stored, ...large];
}

/** A case whose input and answer together are no larger than this is fit for a brute force. */
const SMALL_CASE_BYTES = 16_384;

export function smallFixtures(problem: Problem): (CaseFiles & { name: string })[] {
  const sizeOf = (path: string | undefined): number =>
    (path === undefined ? undefined : statOf(path)?.size) ?? Infinity;
  return fixturesOf(problem)
    .map(({ name, inputs, answers }) => ({ name, inputPath: inputs[0], answerPath: answers[0] }))
    .filter(({ inputPath, answerPath }) => sizeOf(inputPath) + sizeOf(answerPath) <= SMALL_CASE_BYTES);
}
