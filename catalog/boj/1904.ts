import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "01타일",
  level: "Silver",
  timeLimitMs: 750,
  memoryLimitMb: 256,
  examples: [{ input: "5", answer: "8" }],
  input: (io) => io.size(1, 1_000_000, { name: "N", small: 30 }),
  // A sequence ends with 1 or with 00, which gives the Fibonacci numbers.
  answer(n) {
    let [before, ways] = [1, 1];
    for (let length = 2; length <= n; length++) [before, ways] = [ways, (ways + before) % 15_746];
    return ways;
  },
});
