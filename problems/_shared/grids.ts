// Square grids for the quadtree problems' cases.
import type { Random } from "tsjudge";

export function gridOf(side: number, cell: (row: number, column: number) => number): number[][] {
  return Array.from({ length: side }, (_row, row) =>
    Array.from({ length: side }, (_column, column) => cell(row, column)),
  );
}

/** Noise is almost never uniform, so this paints whole blocks, of every size, over one colour. */
export function paintedGrid(random: Random, parts: number, levels: number, colours: number[]): number[][] {
  const background = random.pick(colours);
  const grid = gridOf(parts ** levels, () => background);
  random.array(random.size(0, 300, 12), () => {
    const side = parts ** random.pick(Array.from({ length: Math.max(1, levels) }, (_, level) => level));
    const [top, left] = random.ints(2, 0, grid.length / side - 1).map((place) => place * side);
    const colour = random.pick(colours);
    for (const row of grid.slice(top, top + side)) row.fill(colour, left, left + side);
  });
  return grid;
}
