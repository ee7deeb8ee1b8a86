// Squares that are cut into equal parts until each piece has one colour.
import type { Grid } from "./grids.ts";

/** A colour, or the parts in reading order. */
export type Piece<T> = T | Piece<T>[];

/** Cuts right down to single cells, and joins parts of one colour on the way back. */
export function cutUp<T extends string | number>(grid: Grid<T>, parts: number): Piece<T> {
  function piece(top: number, left: number, side: number): Piece<T> {
    if (side === 1) return grid[top][left];
    const step = side / parts;
    const pieces: Piece<T>[] = [];
    for (let row = top; row < top + side; row += step)
      for (let column = left; column < left + side; column += step) pieces.push(piece(row, column, step));
    return pieces.every((each) => each === pieces[0]) ? pieces[0] : pieces;
  }
  return piece(0, 0, grid.length);
}

export function countPieces(piece: Piece<number>, colour: number): number {
  if (typeof piece === "number") return Number(piece === colour);
  return piece.reduce<number>((count, part) => count + countPieces(part, colour), 0);
}
