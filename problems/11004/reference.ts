// Sorts everything, with the built-in sort of a typed array.
import { allNumbers } from "../_shared/input.ts";

const numbers = new Int32Array(allNumbers());
console.log(numbers.subarray(2).toSorted()[numbers[1] - 1]);
