import { defineProblem, type Random } from "tsjudge";
import { gridOf, SIDES } from "../shared/grids.ts";
import { listOf, sum } from "../shared/lists.ts";

/** The turns of the first row decide all others: each clock can then be set only from below. Infinity if none work. */
function fewestTurns(hands: number[][]): number {
  const n = hands.length;
  // With a border, and one more row that must need no turns.
  const turns = listOf(n + 2, () => new Int8Array(n + 2));
  let fewest = Infinity;
  for (let first = 0; first < 4 ** n; first++) {
    let total = 0;
    for (let column = 1; column <= n; column++) turns[1][column] = (first >> (2 * column - 2)) & 3;
    for (let row = 1; row <= n; row++)
      for (let column = 1; column <= n; column++) {
        const across = turns[row][column - 1] + turns[row][column] + turns[row][column + 1];
        turns[row + 1][column] = -(hands[row - 1][column - 1] + turns[row - 1][column] + across) & 3;
        total += turns[row][column];
      }
    if (turns[n + 1].every((count) => count === 0)) fewest = Math.min(fewest, total);
  }
  return fewest;
}

/** A solved puzzle, turned at random. */
function makePuzzle(random: Random): number[][] {
  const n = random.size(2, 8, 5);
  const turns = random.grid(n, n, () => random.int(0, 3));
  return gridOf(
    n,
    n,
    (row, column) =>
      (turns[row][column] + sum(SIDES.map(([down, right]) => turns[row + down]?.[column + right] ?? 0))) % 4,
  );
}

function isLegal(hands: number[][]): boolean {
  const isRow = (row: number[]): boolean =>
    row.length === hands.length && row.every((hand) => hand >= 0 && hand <= 3);
  return hands.length >= 2 && hands.length <= 8 && hands.every(isRow) && fewestTurns(hands) < Infinity;
}

export default defineProblem({
  title: "고고학 최고의 발견",
  level: 3,
  samples: [
    {
      input: [
        [
          [0, 3, 3, 0],
          [3, 2, 2, 3],
          [0, 3, 2, 0],
          [0, 3, 3, 3],
        ],
      ],
      answer: 3,
    },
  ],
  input: (io) => ({ clockHands: io.json(() => io.built(makePuzzle, isLegal)) }),
  answer: ({ clockHands }) => fewestTurns(clockHands),
});
