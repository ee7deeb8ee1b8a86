// Four equal quarters are merged even when they are not uniform.
// verdict: WA on equal-quarters, checkerboard
import { allWords } from "../../_shared/input.ts";

const [, ...rows] = allWords();

function compress(top: number, left: number, size: number): string {
  if (size === 1) return rows[top][left];
  const parts = [0, size / 2].flatMap((down) =>
    [0, size / 2].map((right) => compress(top + down, left + right, size / 2)),
  );
  return new Set(parts).size === 1 ? parts[0] : `(${parts.join("")})`;
}

console.log(compress(0, 0, rows.length));
