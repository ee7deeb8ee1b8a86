// says: over the time limit of 1 s
// says: got this far
import { writeSync } from "node:fs";
writeSync(1, ["got", "this", "far"].join(" "));
for (;;);
