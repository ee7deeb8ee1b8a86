// < where <= was meant.
// verdict: WA on n-20
import { hanoiMoves } from "../../lib/hanoi.ts";
import { readInt } from "../../lib/reader.ts";

const disks = readInt();
console.log(`${(1n << BigInt(disks)) - 1n}\n${disks < 20 ? Buffer.from(hanoiMoves(disks)).toString() : ""}`);
