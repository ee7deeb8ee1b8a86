import { defineProblem } from "tsjudge";
import { ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "숫자 게임",
  level: 3,
  efficiency: true,
  samples: [
    {
      input: [
        [5, 1, 3, 7],
        [2, 2, 6, 8],
      ],
      answer: 3,
    },
    {
      input: [
        [2, 2, 2, 2],
        [1, 1, 1, 1],
      ],
      answer: 0,
    },
  ],
  input(io) {
    const A = io.json(() => io.ints([1, 100_000], 1, 1e9));
    const B = io.json(() => io.ints(A.length, 1, 1e9));
    return { A, B };
  },
  // From the weakest up, each of B beats the weakest of A that is left, if it can.
  answer({ A, B }) {
    const rivals = ascending(A);
    let wins = 0;
    for (const number of ascending(B)) if (number > rivals[wins]) wins++;
    return wins;
  },
});
