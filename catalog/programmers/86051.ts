import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "없는 숫자 더하기",
  level: 1,
  samples: [
    { input: [[1, 2, 3, 4, 6, 7, 8, 0]], answer: 14 },
    { input: [[5, 8, 4, 0, 6, 7, 9]], answer: 6 },
  ],
  input: (io) => ({ numbers: io.json(() => io.distinct([1, 9], 0, 9)) }),
  // All ten digits add up to 45.
  answer: ({ numbers }) => 45 - sum(numbers),
});
