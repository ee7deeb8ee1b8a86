import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "수 정렬하기 2",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 256,
  samples: [{ input: "5\n5\n4\n3\n2\n1", answer: "1\n2\n3\n4\n5" }],
  input: (io) =>
    io.rows(io.size(1, 1_000_000, { name: "N" }), () => io.int(-1_000_000, 1_000_000, { distinct: true })),
  answer: (values) => Array.from(Int32Array.from(values).toSorted()),
});
