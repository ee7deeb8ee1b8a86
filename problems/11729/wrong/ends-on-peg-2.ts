// The spare and the goal are mixed up in the first call.
// verdict: WA
import { readInt } from "../../lib/reader.ts";

const tower = (n: number, from: number, spare: number, to: number): string =>
  n === 0 ? "" : `${tower(n - 1, from, to, spare)}${from} ${to}\n${tower(n - 1, spare, from, to)}`;

const n = readInt();
console.log(`${2 ** n - 1}\n${tower(n, 1, 3, 2)}`);
