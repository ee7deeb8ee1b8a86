// The recursion stops at two disks, so with one it never stops.
// verdict: RE on n-1
import { readInt } from "../../lib/reader.ts";

function tower(n: number, a: number, b: number, c: number): string {
  if (n === 2) return `${a} ${b}\n${a} ${c}\n${b} ${c}\n`;
  return `${tower(n - 1, a, c, b)}${a} ${c}\n${tower(n - 1, b, a, c)}`;
}

const n = readInt();
console.log(`${2 ** n - 1}\n${tower(n, 1, 2, 3)}`);
