// The place is the binary digits of row and column, interleaved.
import { allNumbers } from "../_shared/input.ts";

const [n, ...cell] = allNumbers();
const [row, column] = cell.map((value) => value.toString(2).padStart(n, "0"));
console.log(
  Number.parseInt(
    row.replace(/./g, (digit, index: number) => digit + column[index]),
    2,
  ),
);
