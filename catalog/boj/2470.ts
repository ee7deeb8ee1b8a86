import { defineProblem } from "tsjudge";
import { checkPair, closestPair, FAR_FROM_ZERO } from "../shared/mixtures.ts";

export default defineProblem({
  title: "두 용액",
  level: "Gold",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  samples: [{ input: "5\n-2 4 -99 -1 98", answer: "-99 98" }],
  input(io) {
    const n = io.size(2, 100_000, { name: "N" });
    io.endLine();
    return io.ints(n, -1e9, 1e9, { distinct: true, not: 0 });
  },
  // After sorting, two pointers move in from the ends.
  answer: closestPair,
  check: checkPair,
  cases: [FAR_FROM_ZERO],
});
