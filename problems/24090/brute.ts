// The recursion as the problem states it, with every swap counted one by one.
import { allNumbers } from "../_shared/input.ts";

const [n, k, ...values] = allNumbers();
let swaps = 0;
let answer = "-1";

function exchange(i: number, j: number): void {
  [values[i], values[j]] = [values[j], values[i]];
  if (++swaps === k) answer = `${Math.min(values[i], values[j])} ${Math.max(values[i], values[j])}`;
}

function sort(first: number, last: number): void {
  if (first >= last) return;
  let lastSmall = first - 1;
  for (let j = first; j < last; j++) if (values[j] <= values[last]) exchange(++lastSmall, j);
  if (lastSmall + 1 !== last) exchange(lastSmall + 1, last);
  sort(first, lastSmall);
  sort(lastSmall + 2, last);
}

sort(0, n - 1);
console.log(answer);
