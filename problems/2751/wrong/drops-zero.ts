// filter(Boolean) removes the blank last line, and 0 with it.
// verdict: WA on bounds
import { readFileSync } from "node:fs";

const values = readFileSync(0, "utf8").split("\n").slice(1).map(Number).filter(Boolean);
console.log(values.toSorted((a, b) => a - b).join("\n"));
