// The built-in sort of a typed array.
import { allNumbers } from "../_shared/input.ts";

console.log(new Int32Array(allNumbers()).subarray(1).toSorted().join("\n"));
