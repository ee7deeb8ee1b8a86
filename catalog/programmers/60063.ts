import { defineProblem } from "tsjudge";
import { SIDES } from "../shared/grids.ts";

/** Its upper or left cell, and 1 if it stands upright. */
type Robot = [row: number, column: number, upright: number];

function secondsToExit(board: number[][]): number {
  const n = board.length;
  const fits = ([row, column, upright]: Robot): boolean =>
    board[row]?.[column] === 0 && board[row + upright]?.[column + 1 - upright] === 0;
  const isSeen = new Uint8Array(2 * n * n);
  for (let seconds = 0, robots: Robot[] = [[0, 0, 0]]; robots.length > 0; seconds++) {
    const next: Robot[] = [];
    for (const [row, column, upright] of robots) {
      const state = 2 * (row * n + column) + upright;
      if (isSeen[state]) continue;
      isSeen[state] = 1;
      if (row + upright === n - 1 && column + 1 - upright === n - 1) return seconds;
      for (const [down, right] of SIDES) {
        if (!fits([row + down, column + right, upright])) continue;
        next.push([row + down, column + right, upright]);
        // Where it can step sideways, it can also turn into either half of that square.
        const [top, left] = [Math.min(row, row + down), Math.min(column, column + right)];
        if (upright && right !== 0) next.push([top, left, 0], [top + 1, left, 0]);
        if (!upright && down !== 0) next.push([top, left, 1], [top, left + 1, 1]);
      }
    }
    robots = next;
  }
  return Infinity;
}

export default defineProblem({
  title: "블록 이동하기",
  level: 3,
  samples: [
    {
      input: [
        [
          [0, 0, 0, 1, 1],
          [0, 0, 0, 1, 0],
          [0, 1, 0, 1, 1],
          [1, 1, 0, 0, 1],
          [0, 0, 0, 0, 0],
        ],
      ],
      answer: 7,
    },
  ],
  input(io) {
    const board = io.json(() => {
      const n = io.length(5, 100, "N");
      return io.grid(n, n, [0, 1], {
        at: [
          [0, 0, 0],
          [0, 1, 0],
          [-1, -1, 0],
        ],
      });
    });
    io.require(secondsToExit(board) < Infinity, "the exit cannot be reached");
    return { board };
  },
  // Breadth-first search over places and directions.
  answer: ({ board }) => secondsToExit(board),
});
