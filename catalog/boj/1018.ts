import { defineProblem } from "tsjudge";
import { gridOf } from "../shared/grids.ts";
import { smallest } from "../shared/lists.ts";

export default defineProblem({
  title: "체스판 다시 칠하기",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [
    {
      input: "8 8\nBBWBWBWB\nBWBWBWBW\nWBWBWBWB\nBWBWBWBW\nWBWBWBWB\nBWBWBWBW\nWBWBWBWB\nBWBWBWBB",
      answer: "2",
    },
  ],
  input(io) {
    const n = io.size(8, 50, { name: "N", small: 11 });
    const m = io.size(8, 50, { name: "M", small: 11 });
    return io.grid(n, m, "BW");
  },
  // Try every window. The squares that one colouring keeps, the other repaints.
  answer(board) {
    const costs = gridOf(board.length - 7, board[0].length - 7, (top, left) => {
      let repainted = 0;
      for (let row = top; row < top + 8; row++)
        for (let column = left; column < left + 8; column++)
          if (board[row][column] !== "BW"[(row + column) % 2]) repainted++;
      return Math.min(repainted, 64 - repainted);
    });
    return smallest(costs.flat());
  },
  cases: [
    {
      en: "a perfect chessboard in the last corner",
      ko: "오른쪽 아래 구석에 완성된 체스판이 있음",
      make(random) {
        const [n, m] = [random.size(8, 50, 11), random.size(8, 50, 11)];
        const colours = random.pick(["BW", "WB"]);
        const board = gridOf(n, m, (row, column) =>
          row < n - 8 || column < m - 8 ? "B" : colours[(row + column) % 2],
        );
        return [[n, m], ...board.map((row) => row.join(""))];
      },
    },
  ],
});
