// BOJ 1992: a 0/1 image as a quadtree string. Cutting first and merging four equal quarters afterwards
// reads each cell once. O(N²).
import { readInt, readWord } from "../lib/reader.ts";
import { print } from "../lib/writer.ts";

const n = readInt();
const rows = Array.from({ length: n }, readWord);

function compress(top: number, left: number, size: number): string {
  if (size === 1) return rows[top][left];
  const half = size / 2;
  const quarters =
    compress(top, left, half) +
    compress(top, left + half, half) +
    compress(top + half, left, half) +
    compress(top + half, left + half, half);
  return quarters === "0000" || quarters === "1111" ? quarters[0] : `(${quarters})`;
}

print(compress(0, 0, n));
