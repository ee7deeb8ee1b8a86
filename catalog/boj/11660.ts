import { defineProblem } from "tsjudge";
import { rectangleIn, rectangleSums } from "../shared/rectangles.ts";

export default defineProblem({
  title: "구간 합 구하기 5",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "2 3\n1 2\n4 8\n1 1 2 2\n1 2 2 2\n2 1 2 1", answer: "15\n10\n4" }],
  input(io) {
    const n = io.size(1, 1024, { name: "N" });
    const m = io.size(1, 100_000, { name: "M" });
    const table = io.grid(n, n, [1, 1000]);
    return { table, rectangles: io.rows(m, () => rectangleIn(io, n, n)) };
  },
  // Prefix sums in two directions.
  answer: ({ table, rectangles }) => rectangleSums(table, rectangles),
});
