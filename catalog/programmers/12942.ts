import { defineProblem } from "tsjudge";
import { gridOf } from "../shared/grids.ts";

export default defineProblem({
  title: "최적의 행렬 곱셈",
  level: 3,
  efficiency: true,
  samples: [
    {
      input: [
        [
          [5, 3],
          [3, 10],
          [10, 6],
        ],
      ],
      answer: 270,
    },
  ],
  input(io) {
    const columns: number[] = [];
    const sizes = io.json(() =>
      io.rows([3, 200], (index) => {
        const rows = index === 0 ? io.int(1, 200) : io.int(columns[index - 1], columns[index - 1]);
        columns[index] = io.int(1, 200);
        return [rows, columns[index]];
      }),
    );
    return { matrix_sizes: sizes };
  },
  // The least cost of each run of matrices, over the place of its last product.
  answer({ matrix_sizes: sizes }) {
    const costs = gridOf(sizes.length, sizes.length, (first, last) => (first === last ? 0 : Infinity));
    for (let last = 1; last < sizes.length; last++)
      for (let first = last - 1; first >= 0; first--)
        for (let split = first; split < last; split++) {
          const product = sizes[first][0] * sizes[split][1] * sizes[last][1];
          costs[first][last] = Math.min(
            costs[first][last],
            costs[first][split] + costs[split + 1][last] + product,
          );
        }
    return costs[0].at(-1)!;
  },
});
