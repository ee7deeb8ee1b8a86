// Quickselect around the last element sheds one value a round on sorted input.
// verdict: TLE on sorted
import { swap } from "../../lib/order.ts";
import { readInts } from "../../lib/reader.ts";

const [n, k] = readInts(2);
const values = readInts(n);
for (let left = 0, right = n - 1; left < right;) {
  let place = left;
  for (let j = left; j < right; j++) if (values[j] <= values[right]) swap(values, place++, j);
  swap(values, place, right);
  if (place <= k - 1) left = place + 1;
  if (place >= k - 1) right = place - 1;
}
console.log(values[k - 1]);
