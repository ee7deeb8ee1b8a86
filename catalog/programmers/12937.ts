import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "짝수와 홀수",
  level: 1,
  samples: [
    { input: [3], answer: "Odd" },
    { input: [4], answer: "Even" },
  ],
  input: (io) => ({ num: io.json(() => io.int(-(2 ** 31), 2 ** 31 - 1)) }),
  // A negative odd number leaves -1, so the test is for 0.
  answer: ({ num }) => (num % 2 === 0 ? "Even" : "Odd"),
});
