// With an odd size the problem gives the extra element to the left half, not the right.
// verdict: WA on odd-split
import { allNumbers } from "../../_shared/input.ts";

const [n, k, ...values] = allNumbers();

function* stores(from: number, to: number): Generator<number> {
  if (to - from < 2) return;
  yield* stores(from, (from + to) >> 1);
  yield* stores((from + to) >> 1, to);
  yield* values.slice(from, to).toSorted((a, b) => a - b);
}

console.log([...stores(0, n)][k - 1] ?? -1);
