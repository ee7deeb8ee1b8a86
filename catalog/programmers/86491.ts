import { defineProblem } from "tsjudge";
import { largest, smallest } from "../shared/lists.ts";

export default defineProblem({
  title: "최소직사각형",
  level: 1,
  samples: [
    {
      input: [
        [
          [60, 50],
          [30, 70],
          [60, 30],
          [80, 40],
        ],
      ],
      answer: 4000,
    },
    {
      input: [
        [
          [10, 7],
          [12, 3],
          [8, 15],
          [14, 7],
          [5, 15],
        ],
      ],
      answer: 120,
    },
    {
      input: [
        [
          [14, 4],
          [19, 6],
          [6, 16],
          [18, 7],
          [7, 11],
        ],
      ],
      answer: 133,
    },
  ],
  input: (io) => ({ sizes: io.json(() => io.rows([1, 10_000], () => [io.int(1, 1000), io.int(1, 1000)])) }),
  // Every card lies on its longer side.
  answer: ({ sizes }) => largest(sizes.map(largest)) * largest(sizes.map(smallest)),
});
