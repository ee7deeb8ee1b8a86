// The values are distinct, so each one's place is the number of smaller ones.
import { allNumbers } from "../_shared/input.ts";

const values = allNumbers().slice(1);
const sorted: number[] = [];
for (const value of values) sorted[values.filter((other) => other < value).length] = value;
console.log(sorted.join("\n"));
