import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "파괴되지 않은 건물",
  level: 3,
  efficiency: true,
  samples: [
    {
      input: [
        [
          [5, 5, 5, 5, 5],
          [5, 5, 5, 5, 5],
          [5, 5, 5, 5, 5],
          [5, 5, 5, 5, 5],
        ],
        [
          [1, 0, 0, 3, 4, 4],
          [1, 2, 0, 2, 3, 2],
          [2, 1, 0, 3, 1, 2],
          [1, 0, 1, 3, 3, 1],
        ],
      ],
      answer: 10,
    },
    {
      input: [
        [
          [1, 2, 3],
          [4, 5, 6],
          [7, 8, 9],
        ],
        [
          [1, 1, 1, 2, 2, 4],
          [1, 0, 0, 1, 1, 2],
          [2, 2, 0, 2, 0, 100],
        ],
      ],
      answer: 6,
    },
  ],
  input(io) {
    const board = io.json(() => io.grid([1, 1000, "N"], [1, 1000, "M"], [1, 1000]));
    const [lastRow, lastColumn] = [board.length - 1, board[0].length - 1];
    const skill = io.json(() =>
      io.rows([1, 250_000], () => {
        const [type, top, left] = [io.int(1, 2), io.int(0, lastRow), io.int(0, lastColumn)];
        return [type, top, left, io.int(top, lastRow), io.int(left, lastColumn), io.int(1, 500)];
      }),
    );
    return { board, skill };
  },
  // Marks the corners of each rectangle, and sums the marks down and across.
  answer({ board, skill }) {
    const marks = listOf(board.length + 1, () => new Int32Array(board[0].length + 1));
    for (const [type, top, left, bottom, right, degree] of skill) {
      const change = type === 1 ? -degree : degree;
      marks[top][left] += change;
      marks[top][right + 1] -= change;
      marks[bottom + 1][left] -= change;
      marks[bottom + 1][right + 1] += change;
    }
    let standing = 0;
    for (const [row, strengths] of board.entries()) {
      let change = 0;
      for (const [column, strength] of strengths.entries()) {
        marks[row + 1][column] += marks[row][column];
        change += marks[row][column];
        if (strength + change > 0) standing++;
      }
    }
    return standing;
  },
});
