// BOJ 11729: the fewest moves that take N disks from peg 1 to peg 3, and the moves. O(2^N).
import { hanoiMoves } from "../lib/hanoi.ts";
import { readInt } from "../lib/reader.ts";
import { print, write } from "../lib/writer.ts";

const disks = readInt();
print(2 ** disks - 1);
write(hanoiMoves(disks));
