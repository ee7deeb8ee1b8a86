import { defineProblem } from "tsjudge";
import { gridOf, SIDES } from "../shared/grids.ts";
import { largest } from "../shared/lists.ts";

function longestRun(line: string[]): number {
  let run = 0;
  return largest(line.map((candy, place) => (run = candy === line[place - 1] ? run + 1 : 1)));
}

/** The longest run in a row, after a swap along it or with the row above or below. */
function bestInRows(board: string[][]): number {
  const runs = gridOf(board.length, board.length, (row, column) =>
    SIDES.map(([down, right]) => {
      const other = board[row + down]?.[column + right];
      if (other === undefined) return 0;
      const line = board[row].with(column, other);
      if (down === 0) line[column + right] = board[row][column];
      return longestRun(line);
    }),
  );
  return largest([...runs.flat(2), ...board.map(longestRun)]);
}

export default defineProblem({
  title: "사탕 게임",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [{ input: "4\nCPZY\nZCCP\nYZPC\nPYZY", answer: "3" }],
  input(io) {
    const n = io.size(3, 50, { name: "N", small: 7 });
    const board = io.grid(n, n, "CPZY");
    io.require(new Set(board.join("")).size > 1, "all candies have one colour");
    return board;
  },
  // Tries every swap. Some swap always spares a run as long as the longest at the start.
  answer(board) {
    const rows = board.map((row) => row.split(""));
    return Math.max(bestInRows(rows), bestInRows(rows.map((_, column) => rows.map((row) => row[column]))));
  },
});
