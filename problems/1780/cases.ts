import { defineCases, type Line } from "tsjudge";
import { gridOf, paintedGrid } from "../_shared/grids.ts";

const lines = (grid: number[][]): Line[] => [grid.length, ...grid];

export default defineCases({
  large: {
    blocks: (random) => lines(paintedGrid(random, 3, 7, [0, 1, -1])),
    // Almost all -1, so it is also the longest input.
    "last-cell": () => lines(gridOf(2187, (row, column) => (row + column < 4372 ? -1 : 1))),
    noise: (random) => lines(gridOf(2187, () => random.int(-1, 1))),
  },
});
