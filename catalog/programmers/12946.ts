import { defineProblem } from "tsjudge";
import { hanoiMoves } from "../shared/hanoi.ts";

export default defineProblem({
  title: "하노이의 탑",
  level: 2,
  samples: [
    {
      input: [2],
      answer: [
        [1, 2],
        [1, 3],
        [2, 3],
      ],
    },
  ],
  input: (io) => ({ n: io.json(() => io.size(1, 15)) }),
  // There is only one shortest way.
  answer: ({ n }) => hanoiMoves(n).map((move) => move.split(" ").map(Number)),
});
