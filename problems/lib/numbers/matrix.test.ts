import fc from "fast-check";
import { expect, test } from "vitest";
import { matrixPower, matrixProduct } from "./matrix.ts";

const naive = (a, b, m) =>
  a.map((row) =>
    b[0].map((_, column) => {
      const sum = row.reduce((total, value, at) => total + BigInt(value) * BigInt(b[at][column]), 0n);
      return Number(((sum % BigInt(m)) + BigInt(m)) % BigInt(m));
    }),
  );
const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const matrices = (height, width) => exactly(height, exactly(width, fc.maxSafeInteger()));
const moduli = fc.constantFrom(1, 1000, 1e9 + 7, 2 ** 53 - 1);

test("a product and a power agree with BigInt", () => {
  fc.assert(
    fc.property(matrices(3, 2), matrices(2, 2), fc.nat(9), moduli, (a, b, exponent, m) => {
      let power = [
        [1 % m, 0],
        [0, 1 % m],
      ];
      for (let step = 0; step < exponent; step++) power = naive(power, b, m);
      expect([matrixProduct(a, b, m), matrixPower(b, exponent, m)]).toEqual([naive(a, b, m), power]);
    }),
  );
});

test("takes a BigInt exponent, and refuses a rounded one or shapes that do not fit", () => {
  expect(
    matrixPower(
      [
        [1, 1],
        [0, 1],
      ],
      10n ** 18n + 1n,
      1e9 + 7,
    )[0][1],
  ).toBe(50);
  expect(() => matrixPower([[1]], 1e18, 7)).toThrow("below 2^53");
  expect(() => matrixPower([[1, 2]], 0, 7)).toThrow("not square");
  expect(() => matrixProduct([[1, 2]], [[1]], 7)).toThrow("on the left needs 1");
});
