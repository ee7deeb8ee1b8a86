// BOJ 1914: the exact number of moves for up to 100 disks, and the moves for up to 20.
import { hanoiMoves } from "../lib/hanoi.ts";
import { readInt } from "../lib/reader.ts";
import { print, write } from "../lib/writer.ts";

const disks = readInt();
print(2n ** BigInt(disks) - 1n); // From 54 disks on, a number cannot hold this.
if (disks <= 20) write(hanoiMoves(disks));
