// Cuts a square grid into uniform pieces, bottom-up and a row at a time. O(n²) time, O(n) space.
import { readInts } from "./reader.ts";

export interface Sheet {
  /** The grid is `size` × `size`, a power of `parts`. */
  size: number;
  /** A block that is not uniform is cut into `parts` × `parts`. */
  parts: number;
  /** The range of the cells' values, at most 16 of them. */
  lowest: number;
  highest: number;
}

/** Reads the grid from standard input and returns the number of pieces of each value, lowest first. */
export function countPieces({ size, parts, lowest, highest }: Sheet): number[] {
  const pieces = new Int32Array(highest - lowest + 1);
  const row = new Int32Array(size);
  // A band is a row of blocks; a block is the set of values in it, a bit for each.
  const bands: Int32Array[] = [];
  for (let width = size / parts; width >= 1; width /= parts) bands.push(new Int32Array(width));
  const smallest = bands[0] ?? new Int32Array(1);

  for (let rowsRead = 1; rowsRead <= size; rowsRead++) {
    addCells(readInts(size, row), smallest, lowest, pieces);
    for (let level = 0, side = parts; rowsRead % side === 0; level++, side *= parts) {
      closeBand(bands[level], bands[level + 1] ?? new Int32Array(1), parts, pieces);
    }
  }
  return Array.from(pieces);
}

/** Each cell starts as a piece of its own. */
function addCells(cells: Int32Array, band: Int32Array, lowest: number, pieces: Int32Array): void {
  const parts = (cells.length / band.length) | 0;
  for (let block = 0, index = 0; block < band.length; block++) {
    let values = band[block];
    for (const end = index + parts; index < end; index++) {
      values |= 1 << (cells[index] - lowest);
      pieces[cells[index] - lowest]++;
    }
    band[block] = values;
  }
}

/** A finished block that holds one value joins its parts into one piece. */
function closeBand(band: Int32Array, above: Int32Array, parts: number, pieces: Int32Array): void {
  const joined = parts * parts - 1;
  for (let block = 0; block < band.length; block++) {
    const values = band[block];
    if ((values & (values - 1)) === 0) pieces[31 - Math.clz32(values)] -= joined;
    above[(block / parts) | 0] |= values;
    band[block] = 0;
  }
}
