import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "거스름돈",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 512,
  examples: [
    { input: "11", answer: "4" },
    { input: "3", answer: "-1" },
  ],
  input: (io) => io.size(1, 100_000, { name: "n", small: 30 }),
  // As many fives as leave an even rest.
  answer(change) {
    for (let fives = Math.floor(change / 5); fives >= 0; fives--) {
      const rest = change - 5 * fives;
      if (rest % 2 === 0) return fives + rest / 2;
    }
    return -1;
  },
});
