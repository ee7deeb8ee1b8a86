import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "돌 게임 4",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [
    { input: "2", answer: "SK" },
    { input: "3", answer: "CY" },
  ],
  input: (io) => io.size(1, 1000, { name: "N", small: 30 }),
  // A pile wins if some move leaves one that loses. Whoever faces no stones has won.
  answer(stones) {
    const wins = [true];
    for (let pile = 1; pile <= stones; pile++)
      wins.push([1, 3, 4].some((taken) => taken <= pile && !wins[pile - taken]));
    return wins[stones] ? "SK" : "CY";
  },
});
