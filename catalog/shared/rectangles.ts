// For problems that ask for the sums of many rectangles of one table.
import type { Io } from "tsjudge";
import { gridOf } from "./grids.ts";

/** Rows and columns count from 1, and both ends are included. */
export type Rectangle = [top: number, left: number, bottom: number, right: number];

export function rectangleIn(io: Io, rows: number, columns: number): Rectangle {
  const [top, left] = [io.int(1, rows), io.int(1, columns)];
  return [top, left, io.int(top, rows), io.int(left, columns)];
}

export function rectangleSums(table: number[][], rectangles: Rectangle[]): number[] {
  const upTo = gridOf(table.length + 1, table[0].length + 1, () => 0);
  for (const [row, values] of table.entries())
    for (const [column, value] of values.entries())
      upTo[row + 1][column + 1] = value + upTo[row][column + 1] + upTo[row + 1][column] - upTo[row][column];
  return rectangles.map(
    ([top, left, bottom, right]) =>
      upTo[bottom][right] - upTo[top - 1][right] - upTo[bottom][left - 1] + upTo[top - 1][left - 1],
  );
}
