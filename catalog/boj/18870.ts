import { defineProblem } from "tsjudge";
import { lowerBound } from "../../problems/lib/search/binary-search.ts";

export default defineProblem({
  title: "좌표 압축",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 512,
  examples: [{ input: "5\n30 -7 4 30 -8", answer: "3 1 2 3 0" }],
  input(io) {
    const n = io.size(1, 1_000_000, { name: "N" });
    io.endLine();
    return io.ints(n, -1e9, 1e9);
  },
  // A value's rank is its place among the distinct values, in order.
  answer(values) {
    const distinct = Int32Array.from(values)
      .toSorted()
      .filter((value, index, sorted) => value !== sorted[index - 1]);
    return values.map((value) => lowerBound(distinct, value)).join(" ");
  },
});
