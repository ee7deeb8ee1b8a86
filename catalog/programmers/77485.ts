import { defineProblem } from "tsjudge";
import { gridOf, type Cell } from "../shared/grids.ts";
import { listOf, smallest } from "../shared/lists.ts";

function border([top, left, bottom, right]: number[]): Cell[] {
  return [
    ...listOf(right - left, (step): Cell => [top, left + step]),
    ...listOf(bottom - top, (step): Cell => [top + step, right]),
    ...listOf(right - left, (step): Cell => [bottom, right - step]),
    ...listOf(bottom - top, (step): Cell => [bottom - step, left]),
  ];
}

export default defineProblem({
  title: "행렬 테두리 회전하기",
  level: 2,
  samples: [
    {
      input: [
        6,
        6,
        [
          [2, 2, 5, 4],
          [3, 3, 6, 6],
          [5, 1, 6, 3],
        ],
      ],
      answer: [8, 10, 25],
    },
    {
      input: [
        3,
        3,
        [
          [1, 1, 2, 2],
          [1, 2, 2, 3],
          [2, 1, 3, 2],
          [2, 2, 3, 3],
        ],
      ],
      answer: [1, 1, 5, 3],
    },
    { input: [100, 97, [[1, 1, 100, 97]]], answer: [1] },
  ],
  input(io) {
    const rows = io.json(() => io.size(2, 100, { small: 6 }));
    const columns = io.json(() => io.size(2, 100, { small: 6 }));
    const queries = io.json(() =>
      io.rows([1, 10_000], () => {
        const [top, left] = [io.int(1, rows - 1), io.int(1, columns - 1)];
        return [top, left, io.int(top + 1, rows), io.int(left + 1, columns)];
      }),
    );
    return { rows, columns, queries };
  },
  // Lists the border clockwise, and gives each cell the value before it.
  answer({ rows, columns, queries }) {
    const matrix = gridOf(rows + 1, columns + 1, (row, column) => (row - 1) * columns + column);
    return queries.map((query) => {
      const cells = border(query);
      const values = cells.map(([row, column]) => matrix[row][column]);
      cells.forEach(([row, column], place) => (matrix[row][column] = values.at(place - 1)!));
      return smallest(values);
    });
  },
});
