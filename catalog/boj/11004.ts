import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "K번째 수",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 512,
  samples: [{ input: "5 2\n4 1 2 3 5", answer: "2" }],
  input(io) {
    const n = io.size(1, 5_000_000, { name: "N" });
    const k = io.int(1, n);
    io.endLine();
    return { k, values: io.ints(n, -1e9, 1e9) };
  },
  answer: ({ k, values }) => Int32Array.from(values).toSorted()[k - 1],
});
