// Decides what the samples and ranges allow: one shape, a choice for the user, or the reason for none.
import { counted } from "../../base/core/units.ts";
import { outlineOf, usualNames } from "./describe.ts";
import { mostOf, rangesIn, type Range } from "./formula.ts";
import { Matcher } from "./match.ts";
import { hasUnstatedCount, idleSizes, rankedShapes } from "./rank.ts";
import type { Candidate } from "./search.ts";
import {
  MOST_COUNTED,
  MOST_SQUARE_CELLS,
  countersOf,
  countsOf,
  itemsOf,
  rangeCountOf,
  vastSquareIn,
  type InputShape,
  type Sample,
} from "./shape.ts";

export interface Inference {
  /** The shapes worth offering, likeliest first. */
  shapes: InputShape[];
  /** Why the first should not be taken without asking, or why there is none. */
  doubt?: string;
}

export const UNKNOWN_SHAPE = "The samples have no shape that a draft knows.";
const MOST_OFFERED = 4;
/** Shapes that cost less than this more than the best are as likely as it is. */
const TIE = 0.5;
const RIVAL = 1.5;
const UNRANGED_RIVAL = 3;
const FAR_FETCHED = 3;

/** The shapes to offer when there are no ranges yet. */
export function likelyShapes(samples: readonly Sample[]): InputShape[] {
  const ranked = rankedShapes(samples);
  return ranked
    .filter(({ cost }) => cost < ranked[0].cost + UNRANGED_RIVAL)
    .slice(0, MOST_OFFERED)
    .map(({ shape }) => shape);
}

/** What keeps a shape, found without ranges, from having these. It checks as many as there are. */
export function misfitOf(
  shape: InputShape,
  ranges: readonly Range[],
  samples: readonly Sample[],
): string | undefined {
  const number = itemsOf(shape).find(({ kind, range }) => kind === "integer" && ranges.at(range!)?.isLength);
  if (number)
    return `${ranges[number.range!].name} is read as a number here, but its range is that of a length.`;
  const lengths = itemsOf(shape).flatMap(({ kind, range, length }) =>
    kind === "word" && length === undefined ? [{ range: range! }] : [],
  );
  const vast = [...countsOf(shape), ...lengths].find(
    (count) =>
      rangesIn(count).every((range) => range < ranges.length) && mostOf(count, ranges) > MOST_COUNTED,
  );
  if (vast)
    return `${ranges[rangesIn(vast).at(-1)!].name} is a count or a length, and a draft makes at most ${counted(MOST_COUNTED, "item")}. Give it a smaller maximum.`;
  const side = vastSquareIn(shape, ranges);
  if (side)
    return `${side.name} is both sides of a table, and a draft makes at most ${counted(MOST_SQUARE_CELLS, "cell")}. Give it a smaller maximum.`;
  for (const sample of samples) {
    const misfit = new Matcher(ranges).sample(shape, sample);
    if (misfit) return `In ${sample.name}, line ${misfit[0]}: ${misfit[1]}.`;
  }
  return undefined;
}

/** Why a shape that was found without ranges cannot have these, if it cannot. */
function objectionTo(
  shape: InputShape,
  ranges: readonly Range[],
  samples: readonly Sample[],
): string | undefined {
  const usual = usualNames(shape);
  if (usual.length !== ranges.length) {
    const names = usual.length > 0 ? ` (${usual.join(", ")})` : "";
    return `The samples look like "${outlineOf(shape, usual)}", which takes ${counted(usual.length, "range")}${names}, not ${ranges.length}.`;
  }
  const misfit = misfitOf(shape, ranges, samples);
  const given = ranges.map(({ name }) => name);
  return misfit && `The samples look like "${outlineOf(shape, given)}", but the ranges do not fit. ${misfit}`;
}

function whyNone(samples: readonly Sample[], ranges: readonly Range[]): string {
  const shapes = likelyShapes(samples);
  const nearest = shapes.find((shape) => rangeCountOf(shape) === ranges.length) ?? shapes.at(0);
  return (nearest && objectionTo(nearest, ranges, samples)) ?? UNKNOWN_SHAPE;
}

/** Almost anything fits a far-fetched shape, so a mistake in the ranges must not be what led to it. */
function doubtAbout(
  { shape, cost }: Candidate,
  samples: readonly Sample[],
  ranges: readonly Range[],
): string | undefined {
  if (cost < FAR_FETCHED && !hasUnstatedCount(shape)) return undefined;
  const natural = likelyShapes(samples).at(0);
  const isPlainer =
    natural &&
    !hasUnstatedCount(natural) &&
    (cost > 2 * FAR_FETCHED ||
      countersOf(natural).some((range) => range < rangeCountOf(natural.slice(0, 1))));
  const objection = isPlainer && objectionTo(natural, ranges, samples);
  if (objection) return objection;
  const idle = hasUnstatedCount(shape) ? idleSizes(shape, ranges).at(0) : undefined;
  return idle && `The likeliest shape has a count that ${idle.name} does not explain.`;
}

export function infer(samples: readonly Sample[], ranges: readonly Range[]): Inference {
  const ranked = rankedShapes(samples, ranges);
  if (ranked.length === 0) return { shapes: [], doubt: whyNone(samples, ranges) };
  const near = (margin: number): InputShape[] =>
    ranked.filter(({ cost }) => cost < ranked[0].cost + margin).map(({ shape }) => shape);
  const tie = near(TIE).length > 1 ? "The samples fit more than one shape equally well." : undefined;
  return { shapes: near(RIVAL).slice(0, MOST_OFFERED), doubt: doubtAbout(ranked[0], samples, ranges) ?? tie };
}
