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
  const colours = highest - lowest + 1;
  const cells = new Int32Array(size);
  const uniformBlocks = new Int32Array(2 ** colours);
  const mergedBlocks = new Int32Array(2 ** colours);

  // Reads the next `side` rows. Returns the colours in each `side` × `side` block of them, a bit per colour.
  function readBand(side: number): Int32Array {
    const blocks = new Int32Array(size / side);
    for (let part = 0; part < parts; part++) {
      if (side === parts) addCells(readInts(size, cells), blocks, parts, lowest, uniformBlocks);
      else addBlocks(readBand(side / parts), blocks, parts, uniformBlocks);
    }
    for (const block of blocks) mergedBlocks[block]++;
    return blocks;
  }

  uniformBlocks[size === 1 ? 1 << (readInts(1)[0] - lowest) : readBand(size)[0]]++;
  // Every uniform block is a piece, unless it is one of the parts of a larger uniform block.
  return Array.from(
    { length: colours },
    (_, colour) => uniformBlocks[1 << colour] - parts * parts * mergedBlocks[1 << colour],
  );
}

function addCells(
  cells: Int32Array,
  blocks: Int32Array,
  parts: number,
  lowest: number,
  seen: Int32Array,
): void {
  for (let index = 0; index < cells.length; index++) cells[index] = 1 << (cells[index] - lowest);
  addBlocks(cells, blocks, parts, seen);
}

function addBlocks(small: Int32Array, blocks: Int32Array, parts: number, seen: Int32Array): void {
  for (let block = 0, index = 0; block < blocks.length; block++) {
    let colours = blocks[block];
    for (const end = index + parts; index < end; index++) {
      colours |= small[index];
      seen[small[index]]++;
    }
    blocks[block] = colours;
  }
}
