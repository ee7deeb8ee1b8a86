import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "팩토리얼 0의 개수",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  samples: [
    { input: "10", answer: "2" },
    { input: "3", answer: "0" },
  ],
  input: (io) => io.int(0, 500),
  // Each zero takes a factor of 5, and there are always enough 2s.
  answer: (n) => sum([5, 25, 125].map((power) => Math.floor(n / power))),
  cases: [{ en: "125 has three factors of 5", ko: "5가 세 번 곱해진 125", make: () => [125] }],
});
