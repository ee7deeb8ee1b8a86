import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "돌 게임 2",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [
    { input: "2", answer: "SK" },
    { input: "3", answer: "CY" },
  ],
  input: (io) => io.size(1, 1000, { name: "N", small: 30 }),
  // Every move takes an odd number, so the first player takes the last of an odd pile.
  answer: (stones) => (stones % 2 === 0 ? "SK" : "CY"),
});
