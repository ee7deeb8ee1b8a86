import { defineProblem } from "tsjudge";

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, -1],
];

export default defineProblem({
  title: "삼각 달팽이",
  level: 2,
  samples: [
    { input: [4], answer: [1, 2, 9, 3, 10, 8, 4, 5, 6, 7] },
    { input: [5], answer: [1, 2, 12, 3, 13, 11, 4, 14, 15, 10, 5, 6, 7, 8, 9] },
    { input: [6], answer: [1, 2, 15, 3, 16, 14, 4, 17, 21, 13, 5, 18, 19, 20, 12, 6, 7, 8, 9, 10, 11] },
  ],
  input: (io) => ({ n: io.json(() => io.size(1, 1000)) }),
  // Down, right and up in turn, each side one shorter than the last.
  answer({ n }) {
    const cells = Array.from({ length: (n * (n + 1)) / 2 }, () => 0);
    let [row, column, count] = [-1, 0, 0];
    for (let side = 0; side < n; side++) {
      const [down, right] = DIRECTIONS[side % 3];
      for (let step = side; step < n; step++) {
        row += down;
        column += right;
        cells[(row * (row + 1)) / 2 + column] = ++count;
      }
    }
    return cells;
  },
});
