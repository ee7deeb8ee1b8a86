import { defineProblem } from "tsjudge";
import { listOf, sum } from "../shared/lists.ts";

export default defineProblem({
  title: "약수의 합",
  level: 1,
  samples: [
    { input: [12], answer: 28 },
    { input: [5], answer: 6 },
  ],
  input: (io) => ({ n: io.json(() => io.int(0, 3000)) }),
  answer: ({ n }) => sum(listOf(n, (index) => index + 1).filter((divisor) => n % divisor === 0)),
  cases: [{ en: "a perfect square", ko: "제곱수", make: () => [36] }],
});
