// BOJ 1074: a cell's place in the Z order of a 2^N square. Whole quarters are skipped, not visited. O(N).
import { readInt } from "../lib/reader.ts";
import { print } from "../lib/writer.ts";

function place(size: number, row: number, column: number): number {
  if (size === 1) return 0;
  const half = size / 2;
  const quartersBefore = (row < half ? 0 : 2) + (column < half ? 0 : 1);
  return quartersBefore * half * half + place(half, row % half, column % half);
}

print(place(2 ** readInt(), readInt(), readInt()));
