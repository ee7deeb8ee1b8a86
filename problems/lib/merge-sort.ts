// Stable merge sort. O(n log n) time, O(n) extra space.
import { ascending, insertionSort, type Comparator, type Sortable } from "./order.ts";

/** Sorts `items` in place and returns it. Ties keep their order. */
export function mergeSort<List extends Sortable<List[number]>>(
  items: List,
  compare: Comparator<List[number]> = ascending,
): List {
  // A Buffer's own slice() shares its memory, and the sort needs a true copy.
  const copy = items instanceof Uint8Array ? Uint8Array.from(items) : items.slice();
  mergeSortInto(copy, items, 0, items.length, compare);
  return items;
}

/** Both arrays hold the same items in [from, to). They trade roles at each level, which saves a copy. */
function mergeSortInto<T>(
  source: Sortable<T>,
  target: Sortable<T>,
  from: number,
  to: number,
  compare: Comparator<T>,
): void {
  if (to - from <= 12) return insertionSort(target, from, to, compare);
  const middle = (from + to) >>> 1;
  mergeSortInto(target, source, from, middle, compare);
  mergeSortInto(target, source, middle, to, compare);
  for (let at = from, left = from, right = middle; at < to; at++) {
    const takeLeft = right === to || (left < middle && compare(source[left], source[right]) <= 0);
    target[at] = takeLeft ? source[left++] : source[right++];
  }
}
