import { lowerBound } from "../../problems/lib/search/binary-search.ts";

/** The length of the longest strictly rising subsequence. */
export function longestRising(values: readonly number[]): number {
  // The lowest last value of each length.
  const lasts: number[] = [];
  for (const value of values) lasts[lowerBound(lasts, value)] = value;
  return lasts.length;
}
