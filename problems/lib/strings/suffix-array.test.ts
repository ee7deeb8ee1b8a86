import fc from "fast-check";
import { expect, test } from "vitest";
import { lcpArray, suffixArray } from "./suffix-array.ts";

const texts = (maxLength) =>
  fc.string({ unit: fc.constantFrom("a", "a", "b", "한"), maxLength, size: "max" });
const repetitive = fc
  .tuple(texts(6), fc.nat(12), texts(3), fc.nat(3))
  .map(([a, times, b, again]) => (a.repeat(times) + b).repeat(again));

test("agrees with sorting the suffixes, for a string and for numbers", () => {
  fc.assert(
    fc.property(fc.oneof(texts(80), repetitive), (text) => {
      const sorted = Array.from(text, (_, at) => text.slice(at)).sort();
      const starts = Int32Array.from(sorted, (suffix) => text.length - suffix.length);
      const shared = Int32Array.from(sorted.slice(1), (suffix, at) =>
        suffix.split("").findIndex((letter, index) => letter !== sorted[at][index]),
      );
      const numbers = Array.from(text, (letter) => (letter.charCodeAt(0) - 98) * 1e10);
      expect([
        suffixArray(text),
        suffixArray(numbers),
        lcpArray(text, starts),
        lcpArray(numbers, starts),
      ]).toEqual([starts, starts, shared, shared]);
    }),
  );
});
