// The textbook method: a uniform block is its digit, and any other is its four quarters. O(N² log N).
import { readInt, readWord } from "../../lib/reader.ts";
import { write } from "../../lib/writer.ts";

const n = readInt();
const rows = Array.from({ length: n }, readWord);

function isUniform(top: number, left: number, size: number): boolean {
  const wanted = rows[top][left].repeat(size);
  return rows.slice(top, top + size).every((row) => row.startsWith(wanted, left));
}

function compress(top: number, left: number, size: number): void {
  if (isUniform(top, left, size)) return write(rows[top][left]);
  const half = size / 2;
  write("(");
  compress(top, left, half);
  compress(top, left + half, half);
  compress(top + half, left, half);
  compress(top + half, left + half, half);
  write(")");
}

compress(0, 0, n);
write("\n");
