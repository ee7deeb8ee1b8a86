import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "멀리 뛰기",
  level: 2,
  samples: [
    { input: [4], answer: 5 },
    { input: [3], answer: 3 },
  ],
  input: (io) => ({ n: io.json(() => io.size(1, 2000, { name: "n", small: 100 })) }),
  // The last jump comes from one cell back or from two.
  answer({ n }) {
    let [previous, ways] = [1, 1];
    for (let cell = 2; cell <= n; cell++) [previous, ways] = [ways, (previous + ways) % 1_234_567];
    return ways;
  },
});
