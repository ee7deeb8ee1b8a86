import { defineProblem } from "tsjudge";
import { tally } from "../shared/lists.ts";

export default defineProblem({
  title: "[PCCP 기출문제] 3번 / 충돌위험 찾기",
  level: 2,
  samples: [
    {
      input: [
        [
          [3, 2],
          [6, 4],
          [4, 7],
          [1, 4],
        ],
        [
          [4, 2],
          [1, 3],
          [2, 4],
        ],
      ],
      answer: 1,
    },
    {
      input: [
        [
          [3, 2],
          [6, 4],
          [4, 7],
          [1, 4],
        ],
        [
          [4, 2],
          [1, 3],
          [4, 2],
          [4, 3],
        ],
      ],
      answer: 9,
    },
    {
      input: [
        [
          [2, 2],
          [2, 3],
          [2, 7],
          [6, 6],
          [5, 2],
        ],
        [
          [2, 3, 4, 5],
          [1, 3, 4, 5],
        ],
      ],
      answer: 0,
    },
  ],
  input(io) {
    const points = io.json(() =>
      io.rows([2, 100, "n"], () => [io.int(1, 100), io.int(1, 100)], { distinct: true }),
    );
    const routes = io.json(() => {
      const [robots, stops] = [io.length(2, 100, "x"), io.length(2, 100, "m")];
      return io.rows(robots, () => {
        const route = [io.int(1, points.length)];
        while (route.length < stops) route.push(io.int(1, points.length, { not: route.at(-1) }));
        return route;
      });
    });
    return { points, routes };
  },
  // Lists the cells of the robots at each second, and counts those that are shared.
  answer({ points, routes }) {
    const cellsAt: number[][] = [];
    for (const route of routes) {
      let [row, column] = points[route[0] - 1];
      let second = 0;
      const record = (): number => (cellsAt[second++] ??= []).push(row * 101 + column);
      record();
      for (const [toRow, toColumn] of route.map((point) => points[point - 1]))
        while (row !== toRow || column !== toColumn) {
          if (row !== toRow) row += Math.sign(toRow - row);
          else column += Math.sign(toColumn - column);
          record();
        }
    }
    return cellsAt.flatMap((cells) => [...tally(cells).values()].filter((robots) => robots > 1)).length;
  },
});
