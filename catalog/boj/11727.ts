import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "2×n 타일링 2",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  samples: [
    { input: "2", answer: "3" },
    { input: "8", answer: "171" },
    { input: "12", answer: "2731" },
  ],
  input: (io) => io.size(1, 1000, { name: "n" }),
  // A tiling ends with one upright tile, or with one of two blocks of width 2.
  answer(n) {
    let [before, ways] = [1, 1];
    for (let width = 2; width <= n; width++) [before, ways] = [ways, (ways + 2 * before) % 10_007];
    return ways;
  },
});
