import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "x만큼 간격이 있는 n개의 숫자",
  level: 1,
  samples: [
    { input: [2, 5], answer: [2, 4, 6, 8, 10] },
    { input: [4, 3], answer: [4, 8, 12] },
    { input: [-4, 2], answer: [-4, -8] },
  ],
  input(io) {
    const x = io.json(() => io.int(-10_000_000, 10_000_000));
    const n = io.json(() => io.size(1, 1000, { name: "n" }));
    return { x, n };
  },
  // The first n multiples of x.
  answer: ({ x, n }) => listOf(n, (index) => x * (index + 1)),
  cases: [{ en: "x is zero", ko: "x가 0", make: () => [0, 3] }],
});
