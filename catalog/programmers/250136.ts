import { defineProblem } from "tsjudge";
import { regions } from "../shared/grids.ts";
import { largest } from "../shared/lists.ts";

export default defineProblem({
  title: "[PCCP 기출문제] 2번 / 석유 시추",
  level: 2,
  efficiency: true,
  samples: [
    {
      input: [
        [
          [0, 0, 0, 1, 1, 1, 0, 0],
          [0, 0, 0, 0, 1, 1, 0, 0],
          [1, 1, 0, 0, 0, 1, 1, 0],
          [1, 1, 1, 0, 0, 0, 0, 0],
          [1, 1, 1, 0, 0, 0, 1, 1],
        ],
      ],
      answer: 9,
    },
    {
      input: [
        [
          [1, 0, 1, 0, 1, 1],
          [1, 0, 1, 0, 0, 0],
          [1, 0, 1, 0, 0, 1],
          [1, 0, 0, 1, 0, 0],
          [1, 0, 0, 1, 0, 1],
          [1, 0, 0, 0, 0, 0],
          [1, 1, 1, 1, 1, 1],
        ],
      ],
      answer: 16,
    },
  ],
  input: (io) => ({ land: io.json(() => io.grid([1, 500, "n"], [1, 500, "m"], [0, 1])) }),
  // Each pool adds its size once to every column that it touches.
  answer({ land }) {
    const oil = land[0].map(() => 0);
    for (const pool of regions(land, (cell) => cell === 1))
      for (const column of new Set(pool.map((cell) => cell[1]))) oil[column] += pool.length;
    return largest(oil);
  },
  cases: [
    {
      en: "the pipe meets one pool twice",
      ko: "시추관이 같은 덩어리를 두 번 지남",
      make: () => [
        [
          [1, 1],
          [1, 0],
          [1, 1],
        ],
      ],
    },
  ],
});
