import { defineProblem } from "tsjudge";
import { popcount } from "../../problems/lib/numbers/integers.ts";

export default defineProblem({
  title: "막대기",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [
    { input: "13", answer: "3" },
    { input: "64", answer: "1" },
  ],
  input: (io) => io.size(1, 64, { name: "X", small: 64 }),
  // The pieces are the binary digits of X.
  answer: (x) => popcount(x),
});
