import { defineProblem } from "tsjudge";
import { combinations } from "../shared/choices.ts";
import { sum, ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "두 개 뽑아서 더하기",
  level: 1,
  samples: [
    { input: [[2, 1, 3, 4, 1]], answer: [2, 3, 4, 5, 6, 7] },
    { input: [[5, 0, 2, 7]], answer: [2, 5, 7, 9, 12] },
  ],
  input: (io) => ({ numbers: io.json(() => io.ints([2, 100], 0, 100)) }),
  // Tries every pair.
  answer: ({ numbers }) => ascending([...new Set([...combinations(numbers, 2)].map(sum))]),
});
