import { defineProblem } from "tsjudge";
import { ascending, sum } from "../shared/lists.ts";

export default defineProblem({
  title: "최솟값 만들기",
  level: 2,
  efficiency: true,
  samples: [
    {
      input: [
        [1, 4, 2],
        [5, 4, 4],
      ],
      answer: 29,
    },
    {
      input: [
        [1, 2],
        [3, 4],
      ],
      answer: 10,
    },
  ],
  input(io) {
    const A = io.json(() => io.ints([1, 1000], 1, 1000));
    const B = io.json(() => io.ints(A.length, 1, 1000));
    return { A, B };
  },
  // The smallest of one list goes with the largest of the other.
  answer({ A, B }) {
    const falling = ascending(B).toReversed();
    return sum(ascending(A).map((value, index) => value * falling[index]));
  },
});
