// Runs bubble sort and counts.
import { allNumbers } from "../_shared/input.ts";

const values = allNumbers().slice(1);
let swaps = 0;
for (let end = values.length; end > 1; end--) {
  for (let index = 1; index < end; index++) {
    if (values[index - 1] <= values[index]) continue;
    [values[index - 1], values[index]] = [values[index], values[index - 1]];
    swaps++;
  }
}
console.log(swaps);
