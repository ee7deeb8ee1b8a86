// What the advice to submit rests on.
import { basename } from "node:path";
import { counted } from "../core/units.ts";
import { withContent } from "../files/content.ts";
import type { ProblemResult } from "../judge/judge.ts";
import type { LimitsTried } from "../stress/limits.ts";

/** A problem page shows no input larger than this. */
const LARGEST_SAMPLE_BYTES = 16_384;

function oracleName(source: string | undefined): string {
  if (source === undefined) return "the interactor";
  return /^brute/i.test(basename(source)) ? "the brute force" : "the reference";
}

function storedOnly({ cases }: ProblemResult): string {
  const areSamples = cases.every(
    ({ testCase }) => withContent(testCase!.input, ({ size }) => size) <= LARGEST_SAMPLE_BYTES,
  );
  return `${counted(cases.length, areSamples ? "sample" : "stored case")} only`;
}

/** `result` is a pass, and `tried` is there if the problem has a generator and no large case. */
export function evidenceOf(
  result: ProblemResult,
  largeNames: string[],
  tried: LimitsTried | undefined,
): string {
  if (largeNames.length > 0) {
    const isAnswered = !result.unanswered.some(({ name }) => largeNames.includes(name));
    return isAnswered
      ? `${counted(result.cases.length, "case")}, ${largeNames.length} of them large`
      : "limits tried, answers unchecked";
  }
  if (!tried) return `${storedOnly(result)}; run \`cases\` to try the limits`;
  const { extremes, answered, oracle } = tried;
  if (answered === "none")
    return extremes > 0
      ? "limits tried, answers unchecked"
      : `${storedOnly(result)}; the limits were not tried`;
  const agrees = `agrees with ${oracleName(oracle)}`;
  if (extremes === 0) return `${agrees} on generated inputs; the limits were not tried`;
  return answered === "all" ? `${agrees}, limits tried` : `${agrees} on the smaller inputs, limits tried`;
}
