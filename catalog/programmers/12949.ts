import { defineProblem } from "tsjudge";
import { gridOf } from "../shared/grids.ts";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "행렬의 곱셈",
  level: 2,
  samples: [
    {
      input: [
        [
          [1, 4],
          [3, 2],
          [4, 1],
        ],
        [
          [3, 3],
          [3, 3],
        ],
      ],
      answer: [
        [15, 15],
        [15, 15],
        [15, 15],
      ],
    },
    {
      input: [
        [
          [2, 3, 2],
          [4, 2, 4],
          [3, 1, 4],
        ],
        [
          [5, 4, 3],
          [2, 4, 1],
          [3, 1, 1],
        ],
      ],
      answer: [
        [22, 22, 11],
        [36, 28, 18],
        [29, 20, 14],
      ],
    },
  ],
  input(io) {
    const arr1 = io.json(() => io.grid([2, 100], [2, 100], [-10, 20]));
    const arr2 = io.json(() => io.grid(arr1[0].length, [2, 100], [-10, 20]));
    return { arr1, arr2 };
  },
  // Each row of the first times each column of the second.
  answer: ({ arr1, arr2 }) =>
    gridOf(arr1.length, arr2[0].length, (row, column) =>
      sum(arr1[row].map((value, index) => value * arr2[index][column])),
    ),
});
