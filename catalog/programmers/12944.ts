import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "평균 구하기",
  level: 1,
  tolerance: 1e-9,
  samples: [
    { input: [[1, 2, 3, 4]], answer: 2.5 },
    { input: [[5, 5]], answer: 5 },
  ],
  input: (io) => ({ arr: io.json(() => io.ints([1, 100], -10_000, 10_000)) }),
  answer: ({ arr }) => sum(arr) / arr.length,
});
