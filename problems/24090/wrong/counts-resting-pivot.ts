// The closing swap is counted even when the pivot stays where it is.
// verdict: WA on resting-pivot
import { allNumbers } from "../../_shared/input.ts";
import { swap } from "../../lib/order.ts";

const [n, k, ...values] = allNumbers();

function* swaps(left: number, right: number): Generator<string> {
  if (left >= right) return;
  let next = left;
  for (let j = left, pivot = values[right]; j <= right; j++) {
    if (values[j] > pivot) continue;
    yield `${values[j]} ${values[next]}`;
    swap(values, next++, j);
  }
  yield* swaps(left, next - 2);
  yield* swaps(next, right);
}

console.log([...swaps(0, n - 1)][k - 1] ?? -1);
