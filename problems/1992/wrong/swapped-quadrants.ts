// Rows and columns are mixed up, so bottom-left comes before top-right.
// verdict: WA
import { allWords } from "../../_shared/input.ts";

const [, ...rows] = allWords();

function compress(x: number, y: number, size: number): string {
  if (size === 1) return rows[y][x];
  const inner = [0, 1, 2, 3]
    .map((part) => compress(x + ((part >> 1) * size) / 2, y + ((part & 1) * size) / 2, size / 2))
    .join("");
  return /^(0000|1111)$/.test(inner) ? inner[0] : `(${inner})`;
}

console.log(compress(0, 0, rows.length));
