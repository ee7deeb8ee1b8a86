import fc from "fast-check";
import { expect, test } from "vitest";
import { chineseRemainder } from "./chinese-remainder.ts";

test("agrees with trying every number", () => {
  const rules = fc.array(fc.tuple(fc.integer({ min: -20, max: 20 }), fc.integer({ min: 1, max: 10 })), {
    maxLength: 4,
  });
  fc.assert(
    fc.property(rules, (pairs) => {
      const [first, second] = [...Array(5041).keys()].filter((x) =>
        pairs.every(([rest, m]) => (x - rest) % m === 0),
      );
      expect(
        chineseRemainder(
          pairs.map(([rest]) => rest),
          pairs.map(([, m]) => m),
        ),
      ).toEqual(
        first === undefined ? undefined : { remainder: BigInt(first), modulus: BigInt(second - first) },
      );
    }),
  );
});

test("goes past 2^53, and refuses a modulus of 0", () => {
  const moduli = [10n ** 18n, 10n ** 18n + 9n];
  expect(
    chineseRemainder(
      moduli.map((m) => 7n ** 40n % m),
      moduli,
    ).remainder,
  ).toBe(7n ** 40n);
  expect(() => chineseRemainder([1], [0])).toThrow("modulus 0");
});
