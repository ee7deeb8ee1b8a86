import { expect, test } from "vitest";
import { parseBounds, splitRange } from "./ranges.ts";

test.each([
  ["5 ≤ N ≤ 100,000", "N", 5n, 100_000n],
  ["(1<=K<=2×10^5)", "K", 1n, 200_000n],
  ["0 < A, B < 10", "X", 1n, 9n],
  ["−10^9 ≦ A_i < 2^31", "A_i", -(10n ** 9n), 2n ** 31n - 1n],
  ["1 ≤ |S| ≤ 50", "X", 1n, 50n],
])("a statement's %s is a range", (text, name, min, max) => {
  const range = splitRange(text, "X");
  expect(parseBounds(range.name, range.bounds, [])).toEqual({ name, min, max });
});

test.each(["N ≤ 100", "1 ≤ l ≤ r ≤ N"])("%s is not guessed at", (text) => {
  expect(() => splitRange(text, "X")).toThrow("one lower and one upper bound");
});
