import { defineProblem } from "tsjudge";
import { longestRising } from "../shared/rising.ts";

export default defineProblem({
  title: "가장 긴 증가하는 부분 수열 2",
  level: "Gold",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  examples: [{ input: "7\n5 1 4 4 2 3 9", answer: "4" }],
  input(io) {
    const n = io.size(1, 1_000_000, { name: "N" });
    io.endLine();
    return io.ints(n, 1, 1_000_000);
  },
  // Keeps the lowest last value for each length, and finds each value's place by binary search.
  answer: longestRising,
});
