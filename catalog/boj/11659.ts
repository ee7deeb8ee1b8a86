import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "구간 합 구하기 4",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "4 3\n1 2 4 8\n1 4\n2 3\n4 4", answer: "15\n6\n8" }],
  input(io) {
    const n = io.size(1, 100_000, { name: "N" });
    const m = io.size(1, 100_000, { name: "M" });
    io.endLine();
    const values = io.ints(n, 1, 1000);
    const ranges = io.rows(m, () => {
      const from = io.int(1, n);
      return [from, io.int(from, n)];
    });
    return { values, ranges };
  },
  // Prefix sums.
  answer({ values, ranges }) {
    const upTo = [0];
    for (const value of values) upTo.push(upTo.at(-1)! + value);
    return ranges.map(([from, to]) => upTo[to] - upTo[from - 1]);
  },
});
