import { defineProblem, type Random } from "tsjudge";
import { gridOf, SIDES } from "../shared/grids.ts";
import { sum, tally } from "../shared/lists.ts";

function makeBoard(random: Random): number[][] {
  const kinds = random.distinct(random.size(1, 6, 3), 1, 6);
  const places = random.distinct(2 * kinds.length, 0, 15);
  return gridOf(4, 4, (row, column) => kinds[places.indexOf(4 * row + column) >> 1] ?? 0);
}

function isLegal(board: number[][]): boolean {
  const counts = [...tally(board.flat().filter((card) => card !== 0))];
  return (
    board.length === 4 &&
    board.every((row) => row.length === 4) &&
    counts.length > 0 &&
    counts.every(([card, count]) => card >= 1 && card <= 6 && count === 2)
  );
}

/** Where one key takes the cursor. Cells count 0..15, and `cards` has a bit for each that holds one. */
function movesFrom(cell: number, cards: number): number[] {
  return SIDES.flatMap(([down, right]) => {
    const ray = [1, 2, 3]
      .map((steps) => [(cell >> 2) + steps * down, (cell % 4) + steps * right])
      .filter((place) => place.every((value) => value >= 0 && value < 4))
      .map(([row, column]) => 4 * row + column);
    return ray.length === 0 ? [] : [ray[0], ray.find((next) => cards & (1 << next)) ?? ray.at(-1)!];
  });
}

export default defineProblem({
  title: "카드 짝 맞추기",
  level: 3,
  samples: [
    {
      input: [
        [
          [1, 0, 0, 3],
          [2, 0, 0, 0],
          [0, 0, 0, 2],
          [3, 0, 1, 0],
        ],
        1,
        0,
      ],
      answer: 14,
    },
    {
      input: [
        [
          [3, 0, 0, 2],
          [0, 0, 1, 0],
          [0, 1, 0, 0],
          [2, 0, 0, 3],
        ],
        0,
        1,
      ],
      answer: 16,
    },
  ],
  input: (io) => ({
    board: io.json(() => io.built(makeBoard, isLegal)),
    r: io.json(() => io.int(0, 3)),
    c: io.json(() => io.int(0, 3)),
  }),
  // Breadth first over the cursor, the cards left, and the cell that is face up (or -1).
  answer({ board, r, c }) {
    const faces = board.flat();
    const queue = [[4 * r + c, sum(faces.map((face, cell) => (face === 0 ? 0 : 1 << cell))), -1, 0]];
    const seen = new Set<number>();
    for (let head = 0; ; head++) {
      const [cell, cards, open, keys] = queue[head];
      if (cards === 0) return keys;
      const state = (cards * 16 + cell) * 17 + open;
      if (seen.has(state)) continue;
      seen.add(state);
      for (const next of movesFrom(cell, cards)) queue.push([next, cards, open, keys + 1]);
      if (open === -1 && cards & (1 << cell)) queue.push([cell, cards, cell, keys + 1]);
      else if (open !== cell && faces[open] === faces[cell])
        queue.push([cell, cards - (1 << cell) - (1 << open), -1, keys + 1]);
    }
  },
});
