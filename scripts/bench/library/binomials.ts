// "n k" prints n choose k, modulo 1,000,000,007.
import { Binomials } from "../../../problems/lib/numbers/binomials.ts";
import { readInt } from "../../../problems/lib/reader.ts";
import { print } from "../../../problems/lib/writer.ts";

const table = new Binomials(readInt(), 1_000_000_007);
for (let count = readInt(); count > 0; count--) print(table.choose(readInt(), readInt()));
