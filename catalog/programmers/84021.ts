import { defineProblem, type Random } from "tsjudge";
import { gridOf, regions, type Cell } from "../shared/grids.ts";
import { listOf, smallest, tally } from "../shared/lists.ts";

const MOST_CELLS = 6;

function piecesOf(grid: number[][], value: number): Cell[][] {
  return regions(grid, (cell) => cell === value);
}

/** A text that is the same for every turn and place of a piece. */
function shapeOf(piece: Cell[]): string {
  let cells = piece;
  return listOf(4, () => {
    cells = cells.map(([row, column]) => [column, -row]);
    const [top, left] = [0, 1].map((axis) => smallest(cells.map((cell) => cell[axis])));
    return cells
      .map(([row, column]) => `${row - top},${column - left}`)
      .toSorted()
      .join(" ");
  }).toSorted()[0];
}

/** Random cells of `value`, with pieces that are too large cut down. */
function scattered(random: Random, n: number, value: number): number[][] {
  const grid = random.grid(n, n, () => random.pick([1 - value, value]));
  grid[random.int(0, n - 1)][random.int(0, n - 1)] = value;
  for (let isCut = true; isCut;) {
    const large = piecesOf(grid, value).filter((piece) => piece.length > MOST_CELLS);
    for (const piece of large)
      for (let place = MOST_CELLS; place < piece.length; place += MOST_CELLS)
        grid[piece[place][0]][piece[place][1]] = 1 - value;
    isCut = large.length > 0;
  }
  return grid;
}

export default defineProblem({
  title: "퍼즐 조각 채우기",
  level: 3,
  samples: [
    {
      input: [
        [
          [1, 1, 0, 0, 1, 0],
          [0, 0, 1, 0, 1, 0],
          [0, 1, 1, 0, 0, 1],
          [1, 1, 0, 1, 1, 1],
          [1, 0, 0, 0, 1, 0],
          [0, 1, 1, 1, 0, 0],
        ],
        [
          [1, 0, 0, 1, 1, 0],
          [1, 0, 1, 0, 1, 0],
          [0, 1, 1, 0, 1, 1],
          [0, 0, 1, 0, 0, 0],
          [1, 1, 0, 1, 1, 0],
          [0, 1, 0, 0, 0, 0],
        ],
      ],
      answer: 14,
    },
    {
      input: [
        [
          [0, 0, 0],
          [1, 1, 0],
          [1, 1, 1],
        ],
        [
          [1, 1, 1],
          [1, 0, 0],
          [0, 0, 0],
        ],
      ],
      answer: 0,
    },
  ],
  input(io) {
    const game_board = io.json(() => {
      const n = io.length(3, 50);
      return io.grid(n, n, [0, 1]);
    });
    const table = io.json(() => io.grid(game_board.length, game_board.length, [0, 1]));
    for (const pieces of [piecesOf(game_board, 0), piecesOf(table, 1)])
      io.require(
        pieces.length > 0 && pieces.every((piece) => piece.length <= MOST_CELLS),
        "each grid needs pieces of 1 to 6 cells",
      );
    return { game_board, table };
  },
  // Half of the tables have the board's own gaps, turned or mirrored.
  random(random) {
    const n = random.size(3, 50, 7);
    const board = scattered(random, n, 0);
    if (random.pick([true, false])) return [board, scattered(random, n, 1)];
    const table = gridOf(n, n, (row, column) => 1 - board[column][row]);
    return [board, random.pick([table, table.toReversed(), table.map((row) => row.toReversed())])];
  },
  // Each gap takes a piece of the same shape, while one is left.
  answer({ game_board, table }) {
    const spare = tally(piecesOf(table, 1).map(shapeOf));
    let filled = 0;
    for (const gap of piecesOf(game_board, 0)) {
      const shape = shapeOf(gap);
      const count = spare.get(shape) ?? 0;
      if (count > 0) filled += gap.length;
      spare.set(shape, count - 1);
    }
    return filled;
  },
});
