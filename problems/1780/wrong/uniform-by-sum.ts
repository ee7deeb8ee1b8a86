// A sum tells whether a 0/1 block is uniform, but here -1 and 1 cancel out.
// verdict: WA on cancelling
import { allNumbers } from "../../_shared/input.ts";

const numbers = allNumbers();
const counts = [0, 0, 0];

function cut(top: number, left: number, size: number): void {
  let sum = 0;
  for (let at = 0; at < size * size; at++)
    sum += numbers[1 + (top + Math.floor(at / size)) * numbers[0] + left + (at % size)];
  if (sum % (size * size) === 0) counts[sum / (size * size) + 1]++;
  else
    for (let part = 0; part < 9; part++)
      cut(top + (Math.floor(part / 3) * size) / 3, left + ((part % 3) * size) / 3, size / 3);
}

cut(0, 0, numbers[0]);
console.log(counts.join("\n"));
