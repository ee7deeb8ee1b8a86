import fc from "fast-check";
import { expect, test } from "vitest";
import { firstTrue, firstTrueBig, lowerBound, upperBound } from "./binary-search.ts";

test("the bounds count what is less, and what is not greater", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(12), { size: "medium" }), fc.nat(13), (values, value) => {
      const sorted = Int32Array.from(values).sort();
      const count = (passes) => values.filter(passes).length;
      expect([
        lowerBound(sorted, value),
        upperBound(sorted, value),
        lowerBound(sorted.toReversed(), value, (a, b) => b - a),
      ]).toEqual([
        count((each) => each < value),
        count((each) => each <= value),
        count((each) => each > value),
      ]);
    }),
  );
});

test.each([
  [firstTrue, fc.oneof(fc.maxSafeInteger(), fc.integer({ min: -3, max: 3 }))],
  [firstTrueBig, fc.oneof(fc.bigInt(), fc.bigInt(-3n, 3n))],
])("%o finds a threshold anywhere, asking only inside the range", (search, value) => {
  fc.assert(
    fc.property(value, value, value, (a, b, threshold) => {
      const [from, to] = a < b ? [a, b] : [b, a];
      const asked = [];
      const found = search(from, to, (guess) => (asked.push(guess), guess >= threshold));
      expect([found, asked.filter((guess) => guess < from || guess >= to)]).toEqual([
        threshold < from ? from : threshold > to ? to : threshold,
        [],
      ]);
    }),
  );
});

test("firstTrue refuses a bound where it could loop for ever", () => {
  expect(() => firstTrue(0, 1e18, () => false)).toThrow("firstTrueBig");
});
