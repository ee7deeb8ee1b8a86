import { defineProblem } from "tsjudge";
import { primeFactors } from "../../problems/lib/numbers/factors.ts";

export default defineProblem({
  title: "나머지가 1이 되는 수 찾기",
  level: 1,
  samples: [
    { input: [10], answer: 3 },
    { input: [12], answer: 11 },
  ],
  input: (io) => ({ n: io.json(() => io.size(3, 1_000_000, { name: "n", small: 200 })) }),
  // The least prime factor of n - 1.
  answer: ({ n }) => primeFactors(n - 1)[0],
  cases: [
    { en: "n - 1 is a large prime", ko: "n - 1이 큰 소수", make: () => [999_984] },
    { en: "n - 1 is the square of a prime", ko: "n - 1이 소수의 제곱", make: () => [26] },
  ],
});
