import fc from "fast-check";
import { expect, test } from "vitest";
import { convolve } from "./convolution.ts";

function naiveTerm(a, b, k, m) {
  let sum = 0n;
  for (let i = Math.max(0, k - b.length + 1); i <= k && i < a.length; i++)
    sum += BigInt(a[i]) * BigInt(b[k - i]);
  return Number(((sum % BigInt(m)) + BigInt(m)) % BigInt(m));
}

const MODULI = [998_244_353, 754_974_721, 469_762_049, 167_772_161, 1e9 + 7, 2 ** 31 - 1, 1, 2];

test("agrees with BigInt for any modulus and any safe terms", () => {
  const terms = fc.array(fc.oneof(fc.integer({ min: -2, max: 2 }), fc.integer(), fc.maxSafeInteger()), {
    maxLength: 40,
  });
  fc.assert(
    fc.property(terms, terms, fc.oneof(fc.constantFrom(...MODULI), fc.integer({ min: 1 })), (a, b, m) => {
      const length = a.length && b.length && a.length + b.length - 1;
      expect(convolve(a, b, m)).toEqual(Int32Array.from({ length }, (_, k) => naiveTerm(a, b, k, m)));
    }),
  );
});

test.each([998_244_353, 2 ** 31 - 1])("is exact on long inputs of the largest terms, modulo %i", (m) => {
  const a = Array.from({ length: 20_000 }, (_, index) => m - 1 - ((index * index) % 1009));
  const product = convolve(a, a.slice(77), m);
  const places = [0, 1, 9999, 19_950, 32_768, product.length - 1];
  expect(places.map((k) => product[k])).toEqual(places.map((k) => naiveTerm(a, a.slice(77), k, m)));
});

test("states its limits", () => {
  expect(() => convolve([1], [1], 2 ** 31)).toThrow("modulus 2147483648");
  expect(() => convolve({ length: 2 ** 24 }, [1, 1], 7)).toThrow("limit of 2^24");
  expect(() => convolve([0.5], [1], 7)).toThrow("0.5 is not an integer");
});
