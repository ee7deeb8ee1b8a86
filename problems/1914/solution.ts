// BOJ 1914: the exact number of moves for up to 100 disks, and the moves for up to 20. O(2^N) to print them.
import { readInt } from "../lib/reader.ts";
import { print } from "../lib/writer.ts";

function printMoves(disks: number, from: number, spare: number, to: number): void {
  if (disks === 0) return;
  printMoves(disks - 1, from, to, spare);
  print(from, to);
  printMoves(disks - 1, spare, from, to);
}

const n = readInt();
print(2n ** BigInt(n) - 1n); // From 54 disks on, a number cannot hold this.
if (n <= 20) printMoves(n, 1, 2, 3);
