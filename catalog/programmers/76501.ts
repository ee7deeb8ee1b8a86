import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "음양 더하기",
  level: 1,
  samples: [
    {
      input: [
        [4, 7, 12],
        [true, false, true],
      ],
      answer: 9,
    },
    {
      input: [
        [1, 2, 3],
        [false, false, true],
      ],
      answer: 0,
    },
  ],
  input(io) {
    const absolutes = io.json(() => io.ints([1, 1000], 1, 1000));
    const signs = io.json(() => io.rows(absolutes.length, () => io.oneOf([true, false])));
    return { absolutes, signs };
  },
  // Adds each number with its sign.
  answer: ({ absolutes, signs }) => sum(absolutes.map((value, index) => (signs[index] ? value : -value))),
});
