import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "좌표 정렬하기 2",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "4\n1 10\n5 2\n-3 2\n0 -1", answer: "0 -1\n-3 2\n5 2\n1 10" }],
  input(io) {
    const n = io.size(1, 100_000, { name: "N" });
    return io.rows(n, () => io.ints(2, -100_000, 100_000), { distinct: true });
  },
  // Sorts by y, and then by x.
  answer: (points) => points.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]),
});
