import { defineProblem } from "tsjudge";
import { cellsWhere, gridOf } from "../shared/grids.ts";

export default defineProblem({
  title: "[1차] 프렌즈4블록",
  level: 2,
  samples: [
    { input: [4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"]], answer: 14 },
    { input: [6, 6, ["TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"]], answer: 15 },
  ],
  input(io) {
    const m = io.json(() => io.size(2, 30));
    const n = io.json(() => io.size(2, 30));
    return { m, n, board: io.json(() => io.grid(m, n, "A-Z")) };
  },
  // Each column is a list from the floor up, so that blocks fall when others are filtered out.
  answer({ m, n, board }) {
    let columns = gridOf(n, m, (x, y) => board[m - 1 - y][x]);
    for (;;) {
      const isMatched = gridOf(n, m, () => false);
      for (const [x, y] of cellsWhere(columns.slice(0, -1), () => true)) {
        const square = [
          [x, y],
          [x, y + 1],
          [x + 1, y],
          [x + 1, y + 1],
        ];
        if (square.every(([a, b]) => columns[a][b] === columns[x][y]))
          for (const [a, b] of square) isMatched[a][b] = true;
      }
      if (!isMatched.flat().includes(true)) return m * n - columns.flat().length;
      columns = columns.map((column, x) => column.filter((_, y) => !isMatched[x][y]));
    }
  },
  cases: [
    {
      en: "two kinds of block, which match again after falling",
      ko: "두 종류의 블록이 떨어진 뒤 연쇄로 지워짐",
      make(random) {
        const [m, n] = [random.size(2, 30), random.size(2, 30)];
        return [m, n, random.array(m, () => random.string(n, "AB"))];
      },
    },
  ],
});
