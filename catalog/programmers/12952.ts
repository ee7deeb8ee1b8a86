import { defineProblem } from "tsjudge";
import { queenPlacements } from "../shared/queens.ts";

export default defineProblem({
  title: "N-Queen",
  level: 2,
  samples: [{ input: [4], answer: 2 }],
  input: (io) => ({ n: io.json(() => io.size(1, 12, { small: 8 })) }),
  // Backtracking, one queen to a row.
  answer: ({ n }) => queenPlacements(n),
});
