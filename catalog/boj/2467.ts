import { defineProblem } from "tsjudge";
import { checkPair, closestPair, FAR_FROM_ZERO } from "../shared/mixtures.ts";

export default defineProblem({
  title: "용액",
  level: "Gold",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  samples: [
    { input: "5\n-99 -2 -1 4 98", answer: "-99 98" },
    { input: "4\n-100 -2 -1 103", answer: "-2 -1" },
  ],
  input(io) {
    const n = io.size(2, 100_000, { name: "N" });
    io.endLine();
    return io.ints(n, -1e9, 1e9, { distinct: true, sorted: true, not: 0 });
  },
  // Two pointers move in from the ends, on the side that brings the sum towards 0.
  answer: closestPair,
  check: checkPair,
  cases: [FAR_FROM_ZERO],
});
