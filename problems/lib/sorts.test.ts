import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { againstMedianOfThree, againstMiddlePivot, falling, organPipe, rising } from "../_shared/orders.ts";
import { sortDistinct } from "./distinct-sort.ts";
import { countInversions } from "./inversions.ts";
import { mergeSort } from "./merge-sort.ts";
import { quicksort } from "./quicksort.ts";
import { radixSort } from "./radix-sort.ts";
import { select } from "./select.ts";

const ints = fc.oneof(
  fc.array(fc.integer(), { size: "large" }),
  fc.array(fc.integer({ min: -3, max: 3 }), { size: "medium" }),
);
const sorted = (values) => values.toSorted((a, b) => a - b);

describe.each([mergeSort, quicksort])("$name", (sort) => {
  test("agrees with the built-in sort on arrays, typed arrays and strings", () => {
    fc.assert(
      fc.property(ints, (values) => {
        expect(sort([...values])).toEqual(sorted(values));
        expect([...sort(Int32Array.from(values), (a, b) => b - a)]).toEqual(sorted(values).toReversed());
        expect([...sort(Buffer.from(values))]).toEqual(sorted([...Buffer.from(values)]));
        expect(sort(values.map(String))).toEqual(values.map(String).toSorted());
      }),
    );
  });

  test.each([rising, falling, organPipe, againstMiddlePivot, againstMedianOfThree, (n) => Array(n).fill(7)])(
    "makes O(n log n) comparisons on order %#",
    (order) => {
      let comparisons = 0;
      expect(sort(order(4096), (a, b) => (comparisons++, a - b))).toEqual(sorted(order(4096)));
      expect(comparisons).toBeLessThan(5 * 4096 * 12);
    },
  );
});

test("quicksort withstands an adversary that fixes each value only when it is compared", () => {
  const n = 4096;
  const values = Array(n).fill(n);
  let [fixed, suspect, comparisons] = [0, 0, 0];
  const order = quicksort(rising(n), (a, b) => {
    comparisons++;
    if (values[a] === n && values[b] === n) values[a === suspect ? a : b] = fixed++;
    if (values[a] === n) suspect = a;
    else if (values[b] === n) suspect = b;
    return values[a] - values[b];
  });
  expect(order.map((index) => values[index])).toEqual(sorted(values));
  expect(comparisons).toBeLessThan(5 * n * 12);
});

test("mergeSort keeps ties in order", () => {
  const byKey = (a, b) => a.key - b.key;
  fc.assert(
    fc.property(ints, (keys) => {
      const items = keys.map((key, index) => ({ key, index }));
      expect(mergeSort([...items], byKey)).toEqual(items.toSorted(byKey));
    }),
  );
});

test("radixSort and select agree with the built-in sort", () => {
  fc.assert(
    fc.property(ints, fc.nat(), (values, pick) => {
      expect([...radixSort(Int32Array.from(values))]).toEqual(sorted(values));
      const withOne = Int32Array.from([...values, pick]);
      expect(select(withOne, pick % withOne.length)).toBe(withOne.toSorted()[pick % withOne.length]);
    }),
  );
  expect(() => select(Int32Array.of(1), 1)).toThrow("No rank 1");
});

test("sortDistinct sorts, and refuses repeats and strays", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: -70, max: 99 }), { size: "medium" }), (values) => {
      expect([...sortDistinct(Int32Array.from(values), -70, 99)]).toEqual(sorted(values));
    }),
  );
  for (const values of [[1, 1], [-1], [11], [1000]])
    expect(() => sortDistinct(Int32Array.from(values), 0, 10)).toThrow("not distinct");
});

test("countInversions counts the pairs out of order, also past 2^32", () => {
  fc.assert(
    fc.property(ints, (values) => {
      const pairs = values.reduce(
        (sum, value, index) => sum + values.slice(index).filter((later) => later < value).length,
        0,
      );
      const typed = Int32Array.from(values);
      expect(countInversions(typed)).toBe(pairs);
      expect([...typed]).toEqual(sorted(values));
    }),
  );
  expect(countInversions(Int32Array.from(falling(100_000)))).toBe(4_999_950_000);
});
