// BOJ 1992: a 0/1 image as a quadtree string. Merging four equal quarters reads each cell once. O(N²).
import { readInt, readWord } from "../lib/reader.ts";
import { print } from "../lib/writer.ts";

const n = readInt();
const rows = Array.from({ length: n }, readWord);

function quarters(top: number, left: number, half: number): string {
  if (half === 1) return rows[top].slice(left, left + 2) + rows[top + 1].slice(left, left + 2);
  const upper = compress(top, left, half) + compress(top, left + half, half);
  return upper + compress(top + half, left, half) + compress(top + half, left + half, half);
}

function compress(top: number, left: number, size: number): string {
  const inner = quarters(top, left, size / 2);
  return inner === "0000" || inner === "1111" ? inner[0] : `(${inner})`;
}

print(n === 1 ? rows[0] : compress(0, 0, n));
