import { defineCases, type Line } from "tsjudge";
import { gridOf, paintedGrid } from "../_shared/grids.ts";

const lines = (grid: number[][]): Line[] => [grid.length, ...grid];

export default defineCases({
  large: {
    blocks: (random) => lines(paintedGrid(random, 2, 7, [0, 1])),
    "last-cell": () => lines(gridOf(128, (row, column) => Number(row + column < 254))),
    noise: (random) => lines(gridOf(128, () => random.int(0, 1))),
  },
});
