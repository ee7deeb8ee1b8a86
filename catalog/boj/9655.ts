import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "돌 게임",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [
    { input: "3", answer: "SK" },
    { input: "4", answer: "CY" },
  ],
  input: (io) => io.size(1, 1000, { name: "N", small: 30 }),
  // Every move takes an odd number, so the parity of N decides who moves last.
  answer: (n) => (n % 2 === 1 ? "SK" : "CY"),
});
