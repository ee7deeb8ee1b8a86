import fc from "fast-check";
import { expect, test } from "vitest";
import { combinations, nextPermutation, permutations } from "./permutations.ts";

const lineUps = (items, count) =>
  count === 0
    ? [[]]
    : items.flatMap((item, at) => lineUps(items.toSpliced(at, 1), count - 1).map((rest) => [item, ...rest]));
const choices = (items, count) =>
  count === 0
    ? [[]]
    : items.flatMap((item, at) => choices(items.slice(at + 1), count - 1).map((rest) => [item, ...rest]));
const lists = fc.array(fc.nat(3), { maxLength: 5 });

test("permutations and combinations agree with recursion", () => {
  fc.assert(
    fc.property(lists, fc.nat(6), (items, count) => {
      expect([[...permutations(items, count)], [...combinations(items, count)]]).toEqual([
        lineUps(items, count),
        choices(items, count),
      ]);
    }),
  );
});

test("nextPermutation visits each distinct order once, and ends where it began", () => {
  fc.assert(
    fc.property(lists, (items) => {
      const current = Int32Array.from(items).sort();
      const seen = [current.join()];
      while (nextPermutation(current)) seen.push(current.join());
      expect(seen).toEqual([...new Set<string>(lineUps(items, items.length).map(String))].sort());
      expect(current.join()).toBe(seen[0]);
    }),
  );
});
