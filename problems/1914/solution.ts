// BOJ 1914: the exact number of moves for up to 100 disks, and the moves for up to 20. They are the moves of
// 11729, whose solution has the recursion. O(2^N) to print them.
import { hanoiMoves } from "../lib/hanoi.ts";
import { readInt } from "../lib/reader.ts";
import { print, write } from "../lib/writer.ts";

const n = readInt();
// A tower is two smaller towers and one move, which makes 2^N - 1. From 54 disks on, a number cannot hold that.
print(2n ** BigInt(n) - 1n);
if (n <= 20) write(hanoiMoves(n));
