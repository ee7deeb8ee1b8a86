import { defineProblem } from "tsjudge";
import { paintedGrid } from "../../problems/_shared/grids.ts";
import { countPieces, cutUp } from "../shared/quadtrees.ts";

export default defineProblem({
  title: "쿼드압축 후 개수 세기",
  level: 2,
  samples: [
    {
      input: [
        [
          [1, 1, 0, 0],
          [1, 0, 0, 0],
          [1, 0, 0, 1],
          [1, 1, 1, 1],
        ],
      ],
      answer: [4, 9],
    },
    {
      input: [
        [
          [1, 1, 1, 1, 1, 1, 1, 1],
          [0, 1, 1, 1, 1, 1, 1, 1],
          [0, 0, 0, 0, 1, 1, 1, 1],
          [0, 1, 0, 0, 1, 1, 1, 1],
          [0, 0, 0, 0, 0, 0, 1, 1],
          [0, 0, 0, 0, 0, 0, 0, 1],
          [0, 0, 0, 0, 1, 0, 0, 1],
          [0, 0, 0, 0, 1, 1, 1, 1],
        ],
      ],
      answer: [10, 15],
    },
  ],
  input: (io) => ({
    arr: io.json(() => {
      const most = io.length(1, 1024);
      const side = 2 ** Math.floor(Math.log2(most));
      return io.grid(side, side, [0, 1]);
    }),
  }),
  // Cut into quarters until each piece is uniform.
  answer({ arr }) {
    const pieces = cutUp(arr, 2);
    return [countPieces(pieces, 0), countPieces(pieces, 1)];
  },
  cases: [
    {
      en: "uniform blocks of several sizes",
      ko: "여러 크기의 균일한 영역",
      make: (random) => [paintedGrid(random, 2, random.size(0, 8, 4), [0, 1])],
    },
  ],
});
