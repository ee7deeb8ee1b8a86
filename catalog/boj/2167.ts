import { defineProblem } from "tsjudge";
import { rectangleIn, rectangleSums } from "../shared/rectangles.ts";

export default defineProblem({
  title: "2차원 배열의 합",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [{ input: "2 3\n1 -2 3\n4 5 6\n2\n1 2 2 3\n2 1 2 1", answer: "12\n4" }],
  input(io) {
    const n = io.size(1, 300, { name: "N" });
    const m = io.size(1, 300, { name: "M" });
    const table = io.grid(n, m, [-10_000, 10_000]);
    return { table, rectangles: io.rows(io.size(1, 10_000, { name: "K" }), () => rectangleIn(io, n, m)) };
  },
  // Prefix sums in two directions.
  answer: ({ table, rectangles }) => rectangleSums(table, rectangles),
});
