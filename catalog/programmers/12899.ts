import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "124 나라의 숫자",
  level: 2,
  efficiency: true,
  samples: [
    { input: [1], answer: "1" },
    { input: [2], answer: "2" },
    { input: [3], answer: "4" },
    { input: [4], answer: "11" },
  ],
  input: (io) => ({ n: io.json(() => io.size(1, 50_000_000, { name: "n", small: 130 })) }),
  // Base 3 with the digits 1, 2 and 3, of which 3 is written as 4.
  answer({ n }) {
    let digits = "";
    for (let rest = n; rest > 0; rest = Math.floor((rest - 1) / 3)) digits = "124"[(rest - 1) % 3] + digits;
    return digits;
  },
});
