import fc from "fast-check";
import { expect, test } from "vitest";
import { gcd, gcdBig, lcm, lcmBig } from "./gcd.ts";

test("agree with trying every number", () => {
  const small = fc.integer({ min: -40, max: 40 });
  fc.assert(
    fc.property(small, small, (a, b) => {
      const candidates = Array.from({ length: 1600 }, (_, index) => index + 1);
      const divisor = a || b ? candidates.findLast((each) => a % each === 0 && b % each === 0) : 0;
      const multiple = a && b ? candidates.find((each) => each % a === 0 && each % b === 0) : 0;
      const big = 10n ** 30n;
      expect([
        gcd(a, b),
        lcm(a, b),
        gcdBig(BigInt(a) * big, BigInt(b) * big),
        lcmBig(BigInt(a) * big, BigInt(b) * big),
      ]).toEqual([divisor, multiple, BigInt(divisor) * big, BigInt(multiple) * big]);
    }),
  );
});

test("send what is past 2^53 to the BigInt versions", () => {
  expect(() => lcm(1e9 + 7, 1e9 + 9)).toThrow("use lcmBig");
  expect(() => gcd(1e18, NaN)).toThrow("gcdBig");
});
