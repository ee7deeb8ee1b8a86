import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "2×n 타일링",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [
    { input: "1", answer: "1" },
    { input: "4", answer: "5" },
  ],
  input: (io) => io.size(1, 1000, { name: "n", small: 100 }),
  // A tiling ends in one upright tile or two flat ones.
  answer(n) {
    let [shorter, ways] = [1, 1];
    for (let width = 2; width <= n; width++) [shorter, ways] = [ways, (shorter + ways) % 10_007];
    return ways;
  },
});
