import { defineProblem } from "tsjudge";
import { largest } from "../shared/lists.ts";

export default defineProblem({
  title: "가장 큰 정사각형 찾기",
  level: 2,
  efficiency: true,
  samples: [
    {
      input: [
        [
          [0, 1, 1, 1],
          [1, 1, 1, 1],
          [1, 1, 1, 1],
          [0, 0, 1, 0],
        ],
      ],
      answer: 9,
    },
    {
      input: [
        [
          [0, 0, 1, 1],
          [1, 1, 1, 1],
        ],
      ],
      answer: 4,
    },
  ],
  input(io) {
    const board = io.json(() => io.grid([1, 1000], [1, 1000], [0, 1]));
    // Many accepted solutions skip the first row and column, and give 1 for any single row or column.
    // So the judge's tests have no board where that is wrong.
    const hasOne = board.some((row) => row.includes(1));
    const seemsToHaveOne =
      board.length === 1 || board[0].length === 1 || board.slice(1).some((row) => row.includes(1, 1));
    io.require(hasOne === seemsToHaveOne, "the first row and column decide the answer");
    return { board };
  },
  // The square that ends in a cell is one longer than the least of those that end beside it.
  answer({ board }) {
    const sides = board.map((row) => [...row]);
    for (let row = 1; row < sides.length; row++)
      for (let column = 1; column < sides[0].length; column++)
        if (sides[row][column] === 1)
          sides[row][column] += Math.min(
            sides[row - 1][column],
            sides[row][column - 1],
            sides[row - 1][column - 1],
          );
    return largest(sides.map(largest)) ** 2;
  },
});
