import fc from "fast-check";
import { expect, test } from "vitest";
import { extendedGcd, solveLinear } from "./extended-gcd.ts";
import { gcdBig } from "./gcd.ts";

test("the coefficients give the gcd, at any size and sign", () => {
  const integer = fc.oneof(fc.bigInt(), fc.bigInt({ min: -6n, max: 6n }));
  fc.assert(
    fc.property(integer, integer, (a, b) => {
      const { gcd, x, y } = extendedGcd(a, b);
      expect([gcd, a * x + b * y]).toEqual([gcdBig(a, b), gcdBig(a, b)]);
    }),
  );
});

test("ax + by = c has just the solutions that trying every pair finds, from the least x ≥ 0", () => {
  const small = fc.integer({ min: -8, max: 8 });
  const span = (most) => Array.from({ length: 2 * most + 1 }, (_, index) => index - most);
  fc.assert(
    fc.property(small, small, small, (a, b, c) => {
      fc.pre(a !== 0 || b !== 0);
      const tried = span(20).flatMap((x) =>
        span(20).flatMap((y) => (a * x + b * y === c ? [`${x} ${y}`] : [])),
      );
      const line = solveLinear(a, b, c);
      const points = line
        ? span(200).map((k) => [line.x + BigInt(k) * line.dx, line.y + BigInt(k) * line.dy])
        : [];
      const near = points.filter((point) => point.every((value) => value >= -20 && value <= 20));
      expect(near.map((point) => point.join(" "))).toEqual(tried);
      expect(!line || b === 0 || (line.x >= 0n && line.x < line.dx)).toBe(true);
    }),
  );
});

test("refuses a rounded number, and an equation with no unknown", () => {
  expect(() => extendedGcd(1e18, 3)).toThrow("below 2^53");
  expect(() => solveLinear(0, 0, 0)).toThrow("both 0");
});
