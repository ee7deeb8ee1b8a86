// For problems that insert each positive number into a heap, and print its top at each 0.
import type { Io, NamedCase } from "tsjudge";
import { Heap } from "../../problems/lib/heap.ts";
import { listOf } from "./lists.ts";

const MOST = 2 ** 31 - 1;

export function heapOperations(io: Io): number[] {
  return io.rows(io.size(1, 100_000, { name: "N", small: 16 }), () => io.int(0, MOST));
}

/** An empty heap prints 0. */
export function printedTops(operations: number[], order: (a: number, b: number) => number): number[] {
  const heap = new Heap(order);
  const printed: number[] = [];
  for (const x of operations)
    if (x === 0) printed.push(heap.pop() ?? 0);
    else heap.push(x);
  return printed;
}

export const HEAP_CASES: NamedCase[] = [
  {
    en: "the heap is filled and then emptied",
    ko: "힙을 채운 뒤 모두 꺼냄",
    make(random) {
      const half = random.size(1, 50_000, 40);
      return [2 * half, ...random.ints(half, 1, MOST), ...listOf(half, () => 0)];
    },
  },
  {
    en: "insertions and removals are mixed",
    ko: "삽입과 삭제가 섞여 있음",
    make(random) {
      const n = random.size(1, 100_000, 30);
      return [n, ...random.array(n, () => (random.int(0, 2) === 0 ? 0 : random.int(1, MOST)))];
    },
  },
];
