import { defineProblem } from "tsjudge";
import { longestRising } from "../shared/rising.ts";

export default defineProblem({
  title: "병사 배치하기",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "6\n9 3 7 7 8 2", answer: "3" }],
  input(io) {
    const n = io.size(1, 2000, { name: "N" });
    io.endLine();
    return io.ints(n, 1, 10_000_000);
  },
  // Those who stay are the longest falling subsequence.
  answer: (powers) => powers.length - longestRising(powers.toReversed()),
});
