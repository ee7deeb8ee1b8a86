// An N in place of a Z.
// verdict: WA
import { allNumbers } from "../../_shared/input.ts";

const [n, row, column] = allNumbers();
let place = 0;
for (let bit = n - 1; bit >= 0; bit--) place = 4 * place + 2 * ((column >> bit) & 1) + ((row >> bit) & 1);
console.log(place);
