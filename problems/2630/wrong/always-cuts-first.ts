// It cuts before it looks, so a sheet of one colour counts as four pieces.
// verdict: WA on all-0, all-1
import { allNumbers } from "../../_shared/input.ts";

const [n, ...cells] = allNumbers();
const counts = [0, 0];

function quarter(top: number, left: number, half: number): void {
  for (const [row, column] of [
    [top, left],
    [top, left + half],
    [top + half, left],
    [top + half, left + half],
  ]) {
    const colours = new Set(
      Array.from(
        { length: half * half },
        (_, at) => cells[(row + Math.floor(at / half)) * n + column + (at % half)],
      ),
    );
    if (colours.size === 1) counts[cells[row * n + column]]++;
    else quarter(row, column, half / 2);
  }
}

quarter(0, 0, n / 2);
console.log(counts.join("\n"));
