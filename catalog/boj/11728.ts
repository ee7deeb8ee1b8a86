import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "배열 합치기",
  level: "Silver",
  timeLimitMs: 1500,
  memoryLimitMb: 256,
  examples: [{ input: "3 2\n-4 2 10\n2 9", answer: "-4 2 2 9 10" }],
  input(io) {
    const lengths = ["N", "M"].map((name) => io.size(1, 1_000_000, { name }));
    return lengths.map((length) => {
      io.endLine();
      return io.ints(length, -1e9, 1e9, { sorted: true });
    });
  },
  // Sorts both lists together.
  answer: ([a, b]) => Int32Array.from(a.concat(b)).toSorted().join(" "),
});
