// BOJ 2630: cut a 0/1 sheet into quarters until each piece has one colour, and count the pieces. Cutting
// all the way down and joining on the way back reads each cell once. O(N²).
import { readInt, readInts } from "../lib/reader.ts";
import { print } from "../lib/writer.ts";

const n = readInt();
const cells = readInts(n * n);
const pieces = [0, 0];

/** Counts the block's pieces, and returns how many of its cells are 1. */
function cut(top: number, left: number, size: number): number {
  if (size === 1) {
    pieces[cells[top * n + left]]++;
    return cells[top * n + left];
  }
  const half = size / 2;
  const ones =
    cut(top, left, half) +
    cut(top, left + half, half) +
    cut(top + half, left, half) +
    cut(top + half, left + half, half);
  // Four pieces of one colour are really one piece.
  if (ones === 0) pieces[0] -= 3;
  if (ones === size * size) pieces[1] -= 3;
  return ones;
}

cut(0, 0, n);
for (const count of pieces) print(count);
