import fc from "fast-check";
import { expect, test } from "vitest";
import { isPrime } from "./primality.ts";

function naive(n) {
  for (let factor = 2; factor * factor <= n; factor++) if (n % factor === 0) return false;
  return n > 1;
}

test("agrees with trial division", () => {
  const numbers = fc.oneof(
    fc.integer({ min: -3, max: 3000 }),
    fc.nat(),
    fc.integer({ min: 2 ** 31 - 99, max: 2 ** 34 }),
  );
  fc.assert(
    fc.property(numbers, (n) => isPrime(n) === naive(n) && isPrime(BigInt(n)) === naive(n)),
    { numRuns: 2000 },
  );
  expect([2 ** 31 - 1, 2 ** 53 - 111, 2n ** 61n - 1n, 2n ** 64n - 59n].every(isPrime)).toBe(true);
});

test("is not fooled by the numbers that fool fewer witnesses", () => {
  const liars = [
    561,
    2047,
    1_373_653,
    25_326_001,
    3_215_031_751,
    341_550_071_728_321,
    3_825_123_056_546_413_051n,
  ];
  expect(liars.filter(isPrime)).toEqual([]);
});

test.each([2 ** 53, 1.5, 2n ** 64n])("refuses %s", (n) => {
  expect(() => isPrime(n)).toThrow("nor a BigInt below 2^64");
});
