import { defineProblem } from "tsjudge";

const SIDE_LENGTHS = [1, 1, 1];
while (SIDE_LENGTHS.length < 100) SIDE_LENGTHS.push(SIDE_LENGTHS.at(-2)! + SIDE_LENGTHS.at(-3)!);

export default defineProblem({
  title: "파도반 수열",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  samples: [{ input: "2\n6\n12", answer: "3\n16" }],
  // The statement does not bound T.
  input: (io) => io.rows(io.size(1, 100, { name: "T" }), () => io.int(1, 100)),
  // P(N) = P(N - 2) + P(N - 3).
  answer: (tests) => tests.map((n) => SIDE_LENGTHS[n - 1]),
});
