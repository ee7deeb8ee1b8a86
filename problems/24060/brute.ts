// Lists every store: a merge stores its range in sorted order.
import { allNumbers } from "../_shared/input.ts";

const [, k, ...input] = allNumbers();
const stores: number[] = [];

function sort(values: number[]): number[] {
  if (values.length === 1) return values;
  const leftSize = Math.floor((values.length - 1) / 2) + 1;
  const merged = [...sort(values.slice(0, leftSize)), ...sort(values.slice(leftSize))].toSorted(
    (a, b) => a - b,
  );
  for (const value of merged) stores.push(value);
  return merged;
}

sort(input);
console.log(stores[k - 1] ?? -1);
