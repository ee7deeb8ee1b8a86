import { defineProblem } from "tsjudge";
import { lowerBound } from "../../problems/lib/search/binary-search.ts";

export default defineProblem({
  title: "가장 긴 증가하는 부분 수열",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "6\n10 20 10 30 20 50", answer: "4" }],
  input(io) {
    const n = io.size(1, 1000, { name: "N" });
    io.endLine();
    return io.ints(n, 1, 1000);
  },
  // Keeps the least last value of a rising subsequence of each length.
  answer(values) {
    const lasts: number[] = [];
    for (const value of values) lasts[lowerBound(lasts, value)] = value;
    return lasts.length;
  },
});
