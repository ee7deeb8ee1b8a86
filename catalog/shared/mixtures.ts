// For problems that ask for the two values whose sum is closest to 0.
import type { NamedCase } from "tsjudge";
import { ascending, sum } from "./lists.ts";

export function closestPair(values: number[]): string {
  const sorted = ascending(values);
  let best = sorted.slice(0, 2);
  for (let low = 0, high = sorted.length - 1; low < high;) {
    const mixed = sorted[low] + sorted[high];
    if (Math.abs(mixed) < Math.abs(sum(best))) best = [sorted[low], sorted[high]];
    if (mixed < 0) low++;
    else high--;
  }
  return best.join(" ");
}

export function checkPair(values: number[], output: string, answer: string): true | string {
  const [pair, best] = [output, answer].map((text) => text.trim().split(/\s+/).map(Number));
  if (pair.length !== 2 || !pair.every((value) => values.includes(value)) || pair[0] >= pair[1])
    return "expected two different values of the input, the lower first";
  return Math.abs(sum(pair)) === Math.abs(sum(best)) || "another pair is closer to 0";
}

export const FAR_FROM_ZERO: NamedCase = {
  en: "the best sum is nearly two billion",
  ko: "최선의 합이 20억에 가까움",
  make: () => [2, "999999999 1000000000"],
};
