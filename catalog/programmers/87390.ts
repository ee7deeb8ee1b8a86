import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "n^2 배열 자르기",
  level: 2,
  samples: [
    { input: [3, 2, 5], answer: [3, 2, 2, 3] },
    { input: [4, 7, 14], answer: [4, 3, 3, 3, 4, 4, 4, 4] },
  ],
  input(io) {
    const n = io.json(() => io.size(1, 10_000_000, { name: "n" }));
    const left = io.json(() => io.int(0, n * n - 1));
    const right = io.json(() => io.int(left, Math.min(n * n - 1, left + 99_999)));
    return { n, left, right };
  },
  // A cell holds the larger of its row and column, counted from 1.
  answer: ({ n, left, right }) =>
    listOf(right - left + 1, (offset) => Math.max(Math.floor((left + offset) / n), (left + offset) % n) + 1),
  cases: [
    {
      en: "a long range over the end of a row, past 2^32",
      ko: "2^32를 넘는 위치에서 두 행에 걸친 긴 구간",
      make: () => [10_000_000, 5e13 - 50_000, 5e13 + 49_999],
    },
  ],
});
