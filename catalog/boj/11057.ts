import { defineProblem } from "tsjudge";
import { binomialBig } from "../../problems/lib/numbers/binomials.ts";

export default defineProblem({
  title: "오르막 수",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "2", answer: "55" }],
  input: (io) => io.size(1, 1000, { name: "N" }),
  // Such a number is a choice of N digits with repeats: N + 9 choose 9.
  answer: (n) => Number(binomialBig(n + 9, 9) % 10_007n),
});
