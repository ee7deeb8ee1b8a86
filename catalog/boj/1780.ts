import { defineProblem } from "tsjudge";
import { paintedGrid } from "../../problems/_shared/grids.ts";
import { countPieces, cutUp } from "../shared/quadtrees.ts";

export default defineProblem({
  title: "종이의 개수",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 256,
  samples: [
    {
      input:
        "9\n0 0 0 1 1 1 -1 -1 -1\n0 0 0 1 1 1 -1 -1 -1\n0 0 0 1 1 1 -1 -1 -1\n1 1 1 0 0 0 0 0 0\n1 1 1 0 0 0 0 0 0\n1 1 1 0 0 0 0 0 0\n0 1 -1 0 1 -1 0 1 -1\n0 -1 1 0 1 -1 0 1 -1\n0 1 -1 1 0 -1 0 1 -1",
      answer: "10\n12\n11",
    },
  ],
  input(io) {
    const n = io.size(1, 2187, { name: "N", powerOf: 3 });
    return io.grid(n, n, [-1, 1]);
  },
  random(random) {
    const paper = paintedGrid(random, 3, random.size(0, 7, 2), [0, 1, -1]);
    return [paper.length, ...paper];
  },
  answer(paper) {
    const pieces = cutUp(paper, 3);
    return [-1, 0, 1].map((colour) => countPieces(pieces, colour));
  },
  cases: [
    {
      en: "mixed cells that add up to 0",
      ko: "수가 섞여 있지만 합이 0인 종이",
      make: () => [3, "0 0 0", "0 1 0", "0 0 -1"],
    },
  ],
});
