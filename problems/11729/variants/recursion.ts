// The textbook recursion: n - 1 disks aside, the largest across, the n - 1 back on top.
import { readInt } from "../../lib/reader.ts";
import { print } from "../../lib/writer.ts";

function move(from: number, to: number): void {
  print(from, to);
}

function hanoi(n: number, from: number, to: number): void {
  const spare = 6 - from - to;
  if (n > 1) hanoi(n - 1, from, spare);
  move(from, to);
  if (n > 1) hanoi(n - 1, spare, to);
}

const disks = readInt();
print(2 ** disks - 1);
hanoi(disks, 1, 3);
