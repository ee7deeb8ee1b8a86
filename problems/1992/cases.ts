import { defineCases, type Line } from "tsjudge";
import { gridOf, paintedGrid } from "../_shared/grids.ts";

const lines = (grid: number[][]): Line[] => [grid.length, ...grid.map((row) => row.join(""))];

export default defineCases({
  large: {
    blocks: (random) => lines(paintedGrid(random, 2, 6, [0, 1])),
    checkerboard: () => lines(gridOf(64, (row, column) => (row + column) % 2)),
    "last-cell": () => lines(gridOf(64, (row, column) => Number(row + column < 126))),
    noise: (random) => lines(gridOf(64, () => random.int(0, 1))),
  },
});
