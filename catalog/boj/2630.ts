import { defineProblem } from "tsjudge";
import { paintedGrid } from "../../problems/_shared/grids.ts";
import { countPieces, cutUp } from "../shared/quadtrees.ts";

export default defineProblem({
  title: "색종이 만들기",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  samples: [
    {
      input:
        "8\n1 1 0 0 0 0 1 1\n1 1 0 0 0 0 1 1\n0 0 0 0 1 1 0 0\n0 0 0 0 1 1 0 0\n1 0 0 0 1 1 1 1\n0 1 0 0 1 1 1 1\n0 0 1 1 1 1 1 1\n0 0 1 1 1 1 1 1",
      answer: "9\n7",
    },
  ],
  input(io) {
    const n = io.size(2, 128, { name: "N", powerOf: 2 });
    return io.grid(n, n, [0, 1]);
  },
  random(random) {
    const paper = paintedGrid(random, 2, random.size(1, 7, 3), [0, 1]);
    return [paper.length, ...paper];
  },
  answer(paper) {
    const pieces = cutUp(paper, 2);
    return [0, 1].map((colour) => countPieces(pieces, colour));
  },
});
