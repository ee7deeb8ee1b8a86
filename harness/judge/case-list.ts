import type { CasesFile } from "../cases/cases-file.ts";
import { largeNames, pinnedLargeCase, type LargeOptions } from "../cases/large-cases.ts";
import { readPins } from "../cases/pins.ts";
import { freeName, folded, naturalOrder } from "../core/names.ts";
import { statOf } from "../files/disk.ts";
import type { Kind, TestCase } from "../kinds/kind.ts";
import { cleanPair, fixturesOf } from "../workspace/fixtures.ts";
import type { Problem } from "../workspace/problem.ts";

export interface ListedCase {
  name: string;
  generated: boolean;
  /** Small enough, input and answer together, for a brute force. */
  small: boolean;
  /** Generates the case if need be. Throws a Fault for half a pair or a wrong hash. */
  load: (options?: LargeOptions) => Promise<TestCase>;
}

const SMALL_CASE_BYTES = 16_384;

/** The stored fixtures and then the large cases, each in natural order. */
export function listCases(problem: Problem, kind: Kind, cases: CasesFile | undefined): ListedCase[] {
  const sizeOf = (paths: string[]): number => (paths.length === 0 ? 0 : (statOf(paths[0])?.size ?? 0));
  const stored = fixturesOf(problem).map((pair) => ({
    name: pair.name,
    generated: false,
    small: sizeOf(pair.inputs) + sizeOf(pair.answers) <= SMALL_CASE_BYTES,
    load: async () => ({ name: pair.name, ...cleanPair(problem, pair, kind.needsAnswer) }),
  }));
  const taken = new Set(stored.map(({ name }) => folded(name)));
  const large = [...new Set([...largeNames(cases), ...readPins(problem).keys()])]
    .toSorted(naturalOrder)
    .map((name): ListedCase => {
      const listedName = freeName(name, taken);
      taken.add(folded(listedName));
      return {
        name: listedName,
        generated: true,
        small: false,
        async load(options) {
          const { inputPath, answerPath } = await pinnedLargeCase(problem, cases, name, options);
          return { name: listedName, input: { path: inputPath }, answer: { path: answerPath } };
        },
      };
    });
  return [...stored, ...large];
}
