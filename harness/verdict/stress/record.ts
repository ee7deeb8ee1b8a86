// What a search really ran. The advice, the evidence and their JSON are worked out from this alone.
import type { Breakage, Recipe } from "../../problem/cases/recipe.ts";
import { greatestOf, isReached, sizeText, type Size, type Made } from "../../problem/inputs/sizes.ts";
import { say } from "../../base/core/language.ts";
import type { Passed } from "../diagnose/checked-run.ts";
import type { CaseResult, Attempt } from "../judge/attempt.ts";
import type { ProblemResult } from "../judge/judge.ts";

/** The sorts of input, in the order in which they are tried. */
export const SORTS = ["kept", "stored", "large", "small", "extreme", "varied"] as const;
export type Sort = (typeof SORTS)[number];

/** An input that was met before is not counted again. */
export interface Tally {
  inputs: number;
  /** Those whose output was checked. */
  answered: number;
  largestBytes: number;
}

export interface SearchRecord {
  tried: Record<Sort, Tally>;
  /** The small inputs again, repeats included. */
  draws: { count: number; ms: number; simulated: boolean };
  /** Of the inputs that aimed at the limits and passed: their sizes, and those of the ones with an answer. */
  reach: { sizes: Size[]; answered?: Size[]; isCutDown: boolean };
  /** There if every size reached half of its most, in one of those inputs or another. */
  limits?: { sizes: Size[]; answered: boolean };
  /** Who answered the generated inputs, such as "the brute force". */
  answersFrom: string[];
  hasGenerator: boolean;
  /** It was asked to generate nothing. */
  isQuick?: boolean;
  /** The bounds that cases.ts says it does not keep. With any, no limits count as tried. */
  unread?: string[];
  /** Ctrl-C or the deadline came before the last extreme input. */
  stoppedEarly: boolean;
  skipped: string[];
  broken: Breakage[];
  /** That two references disagreed on an input, which therefore proved nothing. */
  dispute?: string;
}

export interface Counterexample {
  result: CaseResult;
  input: string;
  /** Absent if nothing could supply it. */
  answer?: string;
  /** Absent for a case of the problem's own. */
  recipe?: Recipe;
  /** The input that failed first, of which this is a smaller form or a stand-in. */
  first?: string;
  /** No simpler input was left to try. */
  minimal?: boolean;
}

export interface SearchResult {
  judged: ProblemResult;
  record: SearchRecord;
  passes: Passed[];
  /** The shortest that was found. */
  failure?: Counterexample;
}

export function emptyRecord(): SearchRecord {
  const tallies = SORTS.map((sort) => [sort, { inputs: 0, answered: 0, largestBytes: 0 }]);
  return {
    tried: Object.fromEntries(tallies) as SearchRecord["tried"],
    draws: { count: 0, ms: 0, simulated: false },
    reach: { sizes: [], isCutDown: false },
    answersFrom: [],
    hasGenerator: false,
    stoppedEarly: false,
    skipped: [],
    broken: [],
  };
}

export function addTo(tally: Tally, bytes: number, isAnswered: boolean): void {
  tally.inputs++;
  tally.answered += Number(isAnswered);
  tally.largestBytes = Math.max(tally.largestBytes, bytes);
}

/** For an input that passed. */
export function addReach(
  record: SearchRecord,
  made: Pick<Made, "sizes" | "isCutDown">,
  isAnswered: boolean,
): void {
  if (!made.sizes) return;
  const { reach } = record;
  const sizes = (reach.sizes = greatestOf([...reach.sizes, ...made.sizes]));
  if (isAnswered) reach.answered = greatestOf([...(reach.answered ?? []), ...made.sizes]);
  reach.isCutDown ||= made.isCutDown === true;
  const unanswered = sizes.map((size) => ({ ...size, value: 0 }));
  const answered =
    reach.answered !== undefined && greatestOf([...unanswered, ...reach.answered]).every(isReached);
  record.limits = !reach.isCutDown && sizes.every(isReached) ? { sizes, answered } : undefined;
}

/** Why inputs that aimed at the limits did not try them. */
export function shortfallOf({ reach }: SearchRecord): string | undefined {
  const short = reach.sizes.find((size) => !isReached(size));
  if (short)
    return say.stoppedShort`inputs stopped at ${sizeText(short)}, and ${short.most.toLocaleString("en-US")} is allowed`;
  return reach.isCutDown ? say.noLegalLarge`no large random input kept every rule` : undefined;
}

export function totalOf({ tried }: SearchRecord, sorts: readonly Sort[] = SORTS): Tally {
  const each = (field: keyof Tally): number[] => sorts.map((sort) => tried[sort][field]);
  const sum = (field: keyof Tally): number => each(field).reduce((a, b) => a + b);
  return {
    inputs: sum("inputs"),
    answered: sum("answered"),
    largestBytes: Math.max(...each("largestBytes")),
  };
}

/** Of the inputs that the search made itself. */
export function generatedOf(record: SearchRecord): Tally {
  return totalOf(record, ["small", "extreme", "varied"]);
}

/** The generated inputs that passed in a real process. */
export function timedOf({ passes }: SearchResult): Attempt[] {
  return passes.flatMap(({ recipe, attempt }) => (recipe && attempt) ?? []);
}
