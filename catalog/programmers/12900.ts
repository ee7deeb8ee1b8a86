import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "2 x n 타일링",
  level: 2,
  efficiency: true,
  samples: [{ input: [4], answer: 5 }],
  input: (io) => ({ n: io.json(() => io.size(1, 60_000, { name: "n", small: 100 })) }),
  // A floor ends in one upright tile, or in two that lie flat.
  answer({ n }) {
    let [previous, ways] = [1, 1];
    for (let width = 2; width <= n; width++) [previous, ways] = [ways, (previous + ways) % 1_000_000_007];
    return ways;
  },
});
