import { defineProblem } from "tsjudge";
import { gcd, lcm } from "../../problems/lib/numbers/gcd.ts";

export default defineProblem({
  title: "최대공약수와 최소공배수",
  level: 1,
  samples: [
    { input: [3, 12], answer: [3, 12] },
    { input: [2, 5], answer: [1, 10] },
  ],
  input(io) {
    const n = io.json(() => io.size(1, 1_000_000, { name: "n", small: 60 }));
    const m = io.json(() => io.size(1, 1_000_000, { name: "m", small: 60 }));
    return { n, m };
  },
  // Euclid's algorithm.
  answer: ({ n, m }) => [gcd(n, m), lcm(n, m)],
});
