// The textbook method: count a uniform block, and cut any other into four. O(N² log N).
import { readInt, readInts } from "../../lib/reader.ts";

const n = readInt();
const sheet = Array.from({ length: n }, () => readInts(n));
const counts = [0, 0];

function cut(top: number, left: number, size: number): void {
  const colour = sheet[top][left];
  const block = sheet.slice(top, top + size).map((row) => row.subarray(left, left + size));
  if (block.every((row) => !row.includes(1 - colour))) counts[colour]++;
  else
    for (const down of [0, size / 2])
      for (const right of [0, size / 2]) cut(top + down, left + right, size / 2);
}

cut(0, 0, n);
console.log(counts.join("\n"));
