import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "행렬의 덧셈",
  level: 1,
  samples: [
    {
      input: [
        [
          [1, 2],
          [2, 3],
        ],
        [
          [3, 4],
          [5, 6],
        ],
      ],
      answer: [
        [4, 6],
        [7, 9],
      ],
    },
    {
      input: [
        [[1], [2]],
        [[3], [4]],
      ],
      answer: [[4], [6]],
    },
  ],
  // The statement does not bound the values, so these are modest.
  input(io) {
    const arr1 = io.json(() => io.grid([1, 500], [1, 500], [-1000, 1000]));
    const arr2 = io.json(() => io.grid(arr1.length, arr1[0].length, [-1000, 1000]));
    return { arr1, arr2 };
  },
  answer: ({ arr1, arr2 }) =>
    arr1.map((values, row) => values.map((value, column) => value + arr2[row][column])),
});
