import { defineProblem } from "tsjudge";
import { queenPlacements } from "../shared/queens.ts";

export default defineProblem({
  title: "N-Queen",
  level: "Gold",
  timeLimitMs: 10000,
  memoryLimitMb: 128,
  examples: [
    { input: "1", answer: "1" },
    { input: "3", answer: "0" },
    { input: "4", answer: "2" },
  ],
  input: (io) => io.size(1, 14, { name: "N", small: 9 }),
  // Backtracking, one queen to a row.
  answer: queenPlacements,
});
