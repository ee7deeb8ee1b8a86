import { defineProblem } from "tsjudge";
import { primesUpTo } from "../../problems/lib/numbers/sieve.ts";

export default defineProblem({
  title: "소수 찾기",
  level: 1,
  efficiency: true,
  samples: [
    { input: [10], answer: 4 },
    { input: [5], answer: 3 },
  ],
  input: (io) => ({ n: io.json(() => io.size(2, 1_000_000, { name: "n", small: 130 })) }),
  // A sieve.
  answer: ({ n }) => primesUpTo(n).length,
});
