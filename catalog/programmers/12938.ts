import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "최고의 집합",
  level: 3,
  efficiency: true,
  samples: [
    { input: [2, 9], answer: [4, 5] },
    { input: [2, 1], answer: [-1] },
    { input: [2, 8], answer: [4, 4] },
  ],
  input: (io) => ({
    n: io.json(() => io.size(1, 10_000)),
    s: io.json(() => io.size(1, 100_000_000, { small: 40 })),
  }),
  // The product is greatest when the numbers differ by at most one.
  answer: ({ n, s }) => (s < n ? [-1] : listOf(n, (index) => Math.floor((s + index) / n))),
});
