// BOJ 1780: cut a -1/0/1 sheet into ninths until each piece has one value, and count the pieces. Cutting
// all the way down and joining on the way back reads each cell once. O(N²).
import { readInt, readInts } from "../lib/reader.ts";
import { print } from "../lib/writer.ts";

const n = readInt();
const cells = readInts(n * n);
const pieces = [0, 0, 0];

/** Counts the block's pieces, and returns which values it holds, a bit for each. */
function cut(top: number, left: number, size: number): number {
  if (size === 1) {
    const kind = cells[top * n + left] + 1;
    pieces[kind]++;
    return 1 << kind;
  }
  const third = size / 3;
  let kinds = 0;
  for (let row = top; row < top + size; row += third) {
    for (let column = left; column < left + size; column += third) kinds |= cut(row, column, third);
  }
  // Nine pieces of one value are really one piece.
  for (let kind = 0; kind < 3; kind++) if (kinds === 1 << kind) pieces[kind] -= 8;
  return kinds;
}

cut(0, 0, n);
for (const count of pieces) print(count);
