import { expect, test } from "vitest";
import { typedSlots } from "./layout.ts";
import { parseRanges } from "./ranges.ts";
import { slotText } from "./slots.ts";

test.each([
  ["5 ≤ N ≤ 100,000", [["N", 5n, 100_000n]]],
  ["N(1 ≤ N ≤ 1,000)", [["N", 1n, 1000n]]],
  ["(1<=K<=2×10^5)", [["K", 1n, 200_000n]]],
  [
    "0 < A, B < 10",
    [
      ["A", 1n, 9n],
      ["B", 1n, 9n],
    ],
  ],
  ["−10^9 ≦ A_i < 2^31", [["A_i", -(10n ** 9n), 2n ** 31n - 1n]]],
  ["1 ≤ |S| ≤ 50", [["S", 1n, 50n]]],
  [
    "1 ≤ l ≤ r ≤ 8",
    [
      ["l", 1n, 8n],
      ["r", { range: 0 }, 8n],
    ],
  ],
])("a statement's %s gives ranges", (text, expected) => {
  const ranges = parseRanges(typedSlots([text]).map(slotText));
  expect(ranges.map(({ name, min, max }) => [name, min, max])).toEqual(expected);
});

test("half a range is not guessed at", () => {
  expect(() => typedSlots(["N ≤ 100"])).toThrow("needs a lower and an upper bound");
});
