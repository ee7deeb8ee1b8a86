import { defineProblem } from "tsjudge";
import { shuffled } from "../shared/choices.ts";
import { SIDES, cellsWhere, gridOf } from "../shared/grids.ts";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "리코쳇 로봇",
  level: 2,
  samples: [
    { input: [["...D..R", ".D.G...", "....D.D", "D....D.", "..D...."]], answer: 7 },
    { input: [[".D.R", "....", ".G..", "...D"]], answer: -1 },
  ],
  input: (io) => ({ board: io.json(() => io.grid([3, 100], [3, 100], ".DRG", { count: { R: 1, G: 1 } })) }),
  // Breadth-first search over the cells where the robot stops.
  answer({ board }) {
    const queue = cellsWhere(board, (cell) => cell === "R");
    const moves = gridOf(board.length, board[0].length, (row, column): number =>
      board[row][column] === "R" ? 0 : -1,
    );
    for (const from of queue)
      for (const [down, right] of SIDES) {
        let [row, column] = from;
        while ((board[row + down]?.[column + right] ?? "D") !== "D")
          [row, column] = [row + down, column + right];
        if (moves[row][column] >= 0) continue;
        moves[row][column] = moves[from[0]][from[1]] + 1;
        queue.push([row, column]);
      }
    return moves.flat()[board.join("").indexOf("G")];
  },
  cases: [
    {
      en: "scattered obstacles, so that the route takes many slides",
      ko: "장애물이 드문드문 있어 여러 번 미끄러져야 함",
      make(random) {
        const [rows, columns] = [random.size(3, 100), random.size(3, 100)];
        const cells = shuffled(random, [..."RG".padEnd(rows * columns, "D....")]).join("");
        return [listOf(rows, (row) => cells.slice(row * columns, (row + 1) * columns))];
      },
    },
  ],
});
