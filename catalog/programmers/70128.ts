import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "내적",
  level: 1,
  samples: [
    {
      input: [
        [1, 2, 3, 4],
        [-3, -1, 0, 2],
      ],
      answer: 3,
    },
    {
      input: [
        [-1, 0, 1],
        [1, 0, -1],
      ],
      answer: -2,
    },
  ],
  input(io) {
    const a = io.json(() => io.ints([1, 1000], -1000, 1000));
    const b = io.json(() => io.ints(a.length, -1000, 1000));
    return { a, b };
  },
  // Adds up the products.
  answer: ({ a, b }) => sum(a.map((value, index) => value * b[index])),
});
