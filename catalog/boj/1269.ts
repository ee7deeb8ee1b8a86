import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "대칭 차집합",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 256,
  examples: [{ input: "3 2\n1 5 9\n9 2", answer: "3" }],
  input(io) {
    const sizes = ["A", "B"].map((name) => io.size(1, 200_000, { name }));
    io.endLine();
    return io.rows(2, (set) => io.distinct(sizes[set], 1, 100_000_000));
  },
  // The union, less what the two sets share.
  answer([a, b]) {
    const union = new Set(a.concat(b)).size;
    return union - (a.length + b.length - union);
  },
});
