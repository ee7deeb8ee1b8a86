import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "카드2",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  extraTime: false,
  examples: [
    { input: "4", answer: "4" },
    { input: "7", answer: "6" },
  ],
  input: (io) => io.size(1, 500_000, { name: "N", small: 70 }),
  // Of a power of two, the last card stays. Each card beyond one moves that place on by two.
  answer(n) {
    let power = 1;
    while (power * 2 < n) power *= 2;
    return n === 1 ? 1 : 2 * (n - power);
  },
});
