import { defineProblem } from "tsjudge";
import { type Cell, cellsWhere, SIDES } from "../shared/grids.ts";
import { listOf } from "../shared/lists.ts";

/** The moves left under best play. The mover wins if they are odd. */
function movesLeft(board: number[][], [mover, other]: Cell[]): number {
  const [row, column] = mover;
  if (board[row][column] === 0) return 0;
  board[row][column] = 0;
  let [quickestWin, slowestLoss] = [Infinity, 0];
  for (const [down, right] of SIDES) {
    if (board[row + down]?.[column + right] !== 1) continue;
    const moves = 1 + movesLeft(board, [other, [row + down, column + right]]);
    if (moves % 2 === 1) quickestWin = Math.min(quickestWin, moves);
    else slowestLoss = Math.max(slowestLoss, moves);
  }
  board[row][column] = 1;
  return quickestWin < Infinity ? quickestWin : slowestLoss;
}

export default defineProblem({
  title: "사라지는 발판",
  level: 3,
  samples: [
    {
      input: [
        [
          [1, 1, 1],
          [1, 1, 1],
          [1, 1, 1],
        ],
        [1, 0],
        [1, 2],
      ],
      answer: 5,
    },
    {
      input: [
        [
          [1, 1, 1],
          [1, 0, 1],
          [1, 1, 1],
        ],
        [1, 0],
        [1, 2],
      ],
      answer: 4,
    },
    { input: [[[1, 1, 1, 1, 1]], [0, 0], [0, 4]], answer: 4 },
    { input: [[[1]], [0, 0], [0, 0]], answer: 0 },
  ],
  input(io) {
    const board = io.json(() => io.grid([1, 5], [1, 5], [0, 1]));
    const tiles = cellsWhere(board, (cell) => cell === 1);
    io.require(tiles.length > 0, "there is nowhere to stand");
    const [aloc, bloc] = listOf(2, () =>
      io.json((): Cell => {
        const row = io.oneOf([...new Set(tiles.map((tile) => tile[0]))]);
        return [row, io.oneOf(tiles.filter((tile) => tile[0] === row).map((tile) => tile[1]))];
      }),
    );
    return { board, aloc, bloc };
  },
  answer: ({ board, aloc, bloc }) => movesLeft(board, [aloc, bloc]),
});
