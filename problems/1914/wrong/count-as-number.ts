// The count passes 2^53 before it becomes a BigInt.
// verdict: WA on n-54, n-100
import { hanoiMoves } from "../../lib/hanoi.ts";
import { readInt } from "../../lib/reader.ts";
import { print, write } from "../../lib/writer.ts";

const disks = readInt();
print(BigInt(2 ** disks - 1));
if (disks <= 20) write(hanoiMoves(disks));
