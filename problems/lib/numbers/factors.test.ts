import fc from "fast-check";
import { expect, test } from "vitest";
import { divisors, primeFactors } from "./factors.ts";

const PRIMES = [2n, 3n, 5n, 4093n, 4099n, 4111n, 65_537n, 1_000_003n, 2_147_483_647n, 2n ** 53n - 111n];

test("takes apart a product of known primes", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...PRIMES), { maxLength: 5 }), (primes) => {
      const n = primes.reduce((product, prime) => product * prime, 1n);
      fc.pre(n < 2n ** 64n);
      const sorted = primes.toSorted((a, b) => Number(a - b));
      expect([primeFactors(n), n < 2 ** 53 && primeFactors(Number(n))]).toEqual([
        sorted,
        n < 2 ** 53 && sorted.map(Number),
      ]);
    }),
  );
  expect(primeFactors(4_294_967_279n * 4_294_967_291n)).toEqual([4_294_967_279n, 4_294_967_291n]);
  expect([2n ** 63n, 3n ** 40n, 5n ** 27n].map((n) => primeFactors(n).length)).toEqual([63, 40, 27]);
});

test("divisors agree with trying every number", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2000 }), (n) => {
      const all = [...Array(n + 1).keys()].filter((each) => n % each === 0);
      expect([divisors(n), divisors(BigInt(n))]).toEqual([all, all.map(BigInt)]);
    }),
  );
});

test("refuses 0, and a number that may have been rounded", () => {
  expect(() => primeFactors(0)).toThrow("0 is not positive");
  expect(() => divisors(1e18)).toThrow("below 2^53");
});
