import { defineProblem } from "tsjudge";
import { cellsWhere, stepsFrom } from "../shared/grids.ts";

export default defineProblem({
  title: "헌내기는 친구가 필요해",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 1024,
  samples: [
    { input: "3 5\nOOOPO\nOIOOX\nOOOXP", answer: "1" },
    { input: "3 3\nIOX\nOXP\nXPP", answer: "TT" },
  ],
  input(io) {
    const n = io.size(1, 600, { name: "N" });
    const m = io.size(1, 600, { name: "M" });
    return io.grid(n, m, "OXPI", { count: { I: 1 } });
  },
  // Flood from I, and count the people reached.
  answer(campus) {
    const steps = stepsFrom(
      campus,
      cellsWhere(campus, (cell) => cell === "I"),
      (cell) => cell !== "X",
    );
    return (
      cellsWhere(campus, (cell) => cell === "P").filter(([row, column]) => steps[row][column] < Infinity)
        .length || "TT"
    );
  },
});
