import { defineProblem, type Random } from "tsjudge";
import { listOf } from "../shared/lists.ts";

function makeBoard(random: Random): number[][] {
  const size = random.size(5, 30, 6);
  const gaps = random.ints(size, 0, size);
  const kinds = random.pick([2, 3, 5, 100]);
  return random.grid(size, size, (row, column) => (row < gaps[column] ? 0 : random.int(1, kinds)));
}

function isLegal(board: number[][]): boolean {
  const size = board.length;
  const isStacked = (doll: number, row: number, column: number): boolean =>
    doll === 0 || (doll >= 1 && doll <= 100 && board[row + 1]?.[column] !== 0);
  return (
    size >= 5 &&
    size <= 30 &&
    board.every(
      (dolls, row) => dolls.length === size && dolls.every((doll, column) => isStacked(doll, row, column)),
    )
  );
}

export default defineProblem({
  title: "크레인 인형뽑기 게임",
  level: 1,
  samples: [
    {
      input: [
        [
          [0, 0, 0, 0, 0],
          [0, 0, 1, 0, 3],
          [0, 2, 5, 0, 1],
          [4, 2, 4, 4, 2],
          [3, 5, 1, 3, 1],
        ],
        [1, 5, 3, 5, 1, 2, 1, 4],
      ],
      answer: 4,
    },
  ],
  input(io) {
    const board = io.json(() => io.built(makeBoard, isLegal));
    const moves = io.json(() => io.ints([1, 1000], 1, board.length));
    return { board, moves };
  },
  // Each column is a stack, and so is the basket.
  answer({ board, moves }) {
    const piles = listOf(board.length, (column) =>
      board.map((row) => row[column]).filter((doll) => doll > 0),
    );
    const basket: number[] = [];
    let burst = 0;
    for (const move of moves) {
      const doll = piles[move - 1].shift();
      if (doll === undefined) continue;
      if (basket.at(-1) === doll) {
        basket.pop();
        burst += 2;
      } else basket.push(doll);
    }
    return burst;
  },
});
