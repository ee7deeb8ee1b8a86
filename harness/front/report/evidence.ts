// What a pass rests on, in words and as JSON.
import { byteSize, counted } from "../../base/core/units.ts";
import { sizeText } from "../../problem/inputs/sizes.ts";
import { generatedOf, shortfallOf, totalOf, type SearchRecord } from "../../verdict/stress/record.ts";
import { accountText } from "./account.ts";
import { say } from "../../base/core/language.ts";

/** A problem page shows no input larger than this. */
const LARGEST_SAMPLE_BYTES = 16_384;
const MOST_SIZES_SHOWN = 4;

function answersText(record: SearchRecord): string {
  const [{ answered }, { stored }] = [totalOf(record), record.tried];
  const from = record.answersFrom.join(say.and` and `);
  if (generatedOf(record).answered > 0)
    return say.answersAgree`answers agree${from && say.agreeWith` with ${from}`} on ${counted(answered, "input")}`;
  if (answered === 0) return say.unchecked`answers unchecked`;
  const isSample = stored.answered === answered && stored.largestBytes <= LARGEST_SAMPLE_BYTES;
  const cases = counted(answered, isSample ? "sample" : "case");
  return generatedOf(record).inputs > 0
    ? say.checkedOnly`answers checked on ${cases} only`
    : say.only`${cases} only`;
}

function limitsText(record: SearchRecord): string {
  const { limits } = record;
  const { largestBytes } = totalOf(record);
  if (limits) {
    const { sizes, answered } = limits;
    const shown = [...new Set(sizes.map(sizeText))].slice(0, MOST_SIZES_SHOWN);
    const size = shown.length > 0 ? say.atSizes` at ${shown.join(", ")}` : "";
    return say.limitsTried`limits tried${size}${answered || generatedOf(record).answered === 0 ? "" : say.uncheckedThere`, answers unchecked there`}`;
  }
  const shortfall = shortfallOf(record);
  if (shortfall) return say.untriedBecause`the limits were not tried: ${shortfall}`;
  if (largestBytes > LARGEST_SAMPLE_BYTES)
    return say.largestHad`the largest input had ${byteSize(largestBytes)}, which may be below the limits`;
  return say.untried`the limits were not tried`;
}

export function evidenceText(record: SearchRecord): string {
  return `${answersText(record)}; ${limitsText(record)}`;
}

export function evidenceJson(record: SearchRecord): object {
  const { tried, limits, answersFrom, stoppedEarly, skipped, broken } = record;
  const largest = limits?.sizes.toSorted((a, b) => b.value - a.value).at(0);
  const sizes = limits?.sizes.map(({ name, unit, value, most }) => ({ name, unit, size: value, most }));
  return {
    ...totalOf(record),
    sorts: tried,
    answersFrom,
    limits: limits
      ? {
          name: largest && (largest.name ?? largest.unit ?? "size"),
          size: largest?.value,
          sizes,
          answered: limits.answered,
        }
      : null,
    stoppedEarly,
    skipped,
    broken: broken.map(({ account }) => accountText(account)),
  };
}
