// BOJ 11729: the fewest moves that take N disks from peg 1 to peg 3, and the moves. O(2^N) to print them.
import { readInt } from "../lib/reader.ts";
import { print, write } from "../lib/writer.ts";

// A tower's moves are fixed by its height and two pegs, so each of the few towers is worked out once.
const known = new Map<string, string>();

/** Move all but the largest disk aside, move the largest, and put the others back on top of it. */
function moves(disks: number, from: number, to: number): string {
  if (disks === 0) return "";
  const spare = 6 - from - to;
  const key = `${disks} ${from} ${to}`;
  const text =
    known.get(key) ?? moves(disks - 1, from, spare) + `${from} ${to}\n` + moves(disks - 1, spare, to);
  known.set(key, text);
  return text;
}

const n = readInt();
print(2 ** n - 1);
write(moves(n, 1, 3));
