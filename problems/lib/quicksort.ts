// Quicksort that is O(n log n) on every input: when pivots keep splitting badly, heapsort takes over.
import { ascending, insertionSort, swap, type Comparator, type Sortable } from "./order.ts";

/** Sorts `items` in place and returns it. Not stable. O(log n) extra space. */
export function quicksort<List extends Sortable<List[number]>>(
  items: List,
  compare: Comparator<List[number]> = ascending,
): List {
  quicksortRange(items, 0, items.length, 2 * Math.log2(items.length + 1), compare);
  return items;
}

function quicksortRange<T>(
  items: Sortable<T>,
  from: number,
  to: number,
  depthLeft: number,
  compare: Comparator<T>,
): void {
  if (to - from <= 12) return insertionSort(items, from, to, compare);
  if (depthLeft <= 0) return heapsort(items, from, to, compare);
  const split = partition(items, from, to, compare);
  quicksortRange(items, from, split, depthLeft - 1, compare);
  quicksortRange(items, split, to, depthLeft - 1, compare);
}

/** Hoare's partition around a median of three. Both scans stop at a tie, so equal items split evenly. */
function partition<T>(items: Sortable<T>, from: number, to: number, compare: Comparator<T>): number {
  const middle = (from + to) >>> 1;
  let left = from;
  let right = to - 1;
  if (compare(items[middle], items[left]) < 0) swap(items, left, middle);
  if (compare(items[right], items[middle]) < 0) swap(items, middle, right);
  if (compare(items[middle], items[left]) < 0) swap(items, left, middle);
  const pivot = items[middle];
  for (;;) {
    do left++;
    while (left < to - 1 && compare(items[left], pivot) < 0);
    do right--;
    while (right > from && compare(pivot, items[right]) < 0);
    if (left >= right) return left;
    swap(items, left, right);
  }
}

function heapsort<T>(items: Sortable<T>, from: number, to: number, compare: Comparator<T>): void {
  function sink(parent: number, size: number): void {
    for (let child = 2 * parent + 1; child < size; parent = child, child = 2 * child + 1) {
      if (child + 1 < size && compare(items[from + child], items[from + child + 1]) < 0) child++;
      if (compare(items[from + parent], items[from + child]) >= 0) return;
      swap(items, from + parent, from + child);
    }
  }
  for (let parent = (to - from) >>> 1; parent >= 0; parent--) sink(parent, to - from);
  for (let size = to - from - 1; size > 0; size--) {
    swap(items, from, from + size);
    sink(0, size);
  }
}
