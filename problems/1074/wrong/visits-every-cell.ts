// It walks all 4^15 cells.
// verdict: TLE on last-cell
import { allNumbers } from "../../_shared/input.ts";

const [n, row, column] = allNumbers();
let visited = 0;

function walk(top: number, left: number, size: number): void {
  if (size > 1)
    for (let part = 0; part < 4; part++)
      walk(top + ((part >> 1) * size) / 2, left + ((part & 1) * size) / 2, size / 2);
  else if (top === row && left === column) console.log(visited);
  else visited++;
}

walk(0, 0, 2 ** n);
