import fc from "fast-check";
import { expect, test } from "vitest";
import { Sieve, primesUpTo } from "./sieve.ts";

function naiveFactors(n) {
  const factors = [];
  for (let factor = 2; factor <= n; factor++) for (; n % factor === 0; n /= factor) factors.push(factor);
  return factors;
}

test("agrees with trial division, up to and including the limit", () => {
  const all = Array.from({ length: 400 }, (_, n) => naiveFactors(n));
  fc.assert(
    fc.property(fc.oneof(fc.nat(399), fc.constantFrom(0, 1, 2, 4, 9, 361)), (limit) => {
      const numbers = [...Array(limit + 1).keys()];
      const primes = numbers.filter((n) => all[n].length === 1);
      const sieve = new Sieve(limit);
      expect([primesUpTo(limit), numbers.filter((n) => sieve.isPrime(n))]).toEqual([primes, primes]);
      expect(numbers.map((n) => sieve.primeFactors(n)).join(";")).toBe(all.slice(0, limit + 1).join(";"));
    }),
    { numRuns: 50 },
  );
});

test("counts the primes below a million, and refuses a number past its limit", () => {
  expect(primesUpTo(1e6).length).toBe(78_498);
  expect(() => new Sieve(10).isPrime(11)).toThrow("number 11 is not an integer in 0..10");
});
