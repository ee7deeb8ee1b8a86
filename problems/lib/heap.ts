// Two queues that give their least item first. push and pop take O(log n), and ties come in no fixed order.
// PriorityQueue is the faster, and fits whenever one number, exact up to 2^53, decides the order.
import { ascending, type Comparator } from "./order.ts";

/** A binary heap. For the greatest first, pass `(a, b) => b - a`. */
export class Heap<T> {
  private readonly items: T[] = [];
  private readonly compare: Comparator<T>;

  constructor(compare: Comparator<T> = ascending) {
    this.compare = compare;
  }

  get size(): number {
    return this.items.length;
  }

  peek(): T | undefined {
    return this.items[0];
  }

  push(item: T): void {
    this.rise(item, this.items.push(item) - 1);
  }

  pop(): T | undefined {
    const { items, compare } = this;
    if (items.length <= 1) return items.pop();
    const least = items[0];
    const last = items.pop()!;
    // The last item belongs near the bottom, so sink the hole all the way: it takes half the comparisons.
    let hole = 0;
    for (let child = 1; child < items.length; child = 2 * hole + 1) {
      if (child + 1 < items.length) child += +(compare(items[child + 1], items[child]) < 0);
      items[hole] = items[child];
      hole = child;
    }
    this.rise(last, hole);
    return least;
  }

  private rise(item: T, hole: number): void {
    const { items, compare } = this;
    while (hole > 0 && compare(item, items[(hole - 1) >> 1]) < 0) {
      items[hole] = items[(hole - 1) >> 1];
      hole = (hole - 1) >> 1;
    }
    items[hole] = item;
  }
}

/** A heap with four children to a node, whose priorities lie side by side in memory. */
export class PriorityQueue<T> {
  private readonly items: T[] = [];
  /** Infinity after the last item, so that every node seems to have all four children. */
  private priorities = new Float64Array(8).fill(Infinity);

  get size(): number {
    return this.items.length;
  }

  peek(): T | undefined {
    return this.items[0];
  }

  /** The priority of the item that pop would give. */
  peekPriority(): number | undefined {
    return this.items.length === 0 ? undefined : this.priorities[0];
  }

  push(item: T, priority: number): void {
    if (typeof priority !== "number" || Number.isNaN(priority)) {
      throw new TypeError(`The priority ${priority} is not a number. The call is push(item, priority).`);
    }
    if (this.items.length + 4 === this.priorities.length) this.grow();
    const { items, priorities } = this;
    let hole = items.push(item) - 1;
    for (let parent = (hole - 1) >> 2; hole > 0 && priority < priorities[parent]; parent = (hole - 1) >> 2) {
      items[hole] = items[parent];
      priorities[hole] = priorities[parent];
      hole = parent;
    }
    items[hole] = item;
    priorities[hole] = priority;
  }

  pop(): T | undefined {
    const { items, priorities } = this;
    if (items.length <= 1) return items.pop();
    const least = items[0];
    const last = items.pop()!;
    const size = items.length;
    const priority = priorities[size];
    priorities[size] = Infinity;
    let hole = 0;
    for (let first = 1; first < size; first = 4 * hole + 1) {
      // Arithmetic picks the least child, because branches on these comparisons would be mispredicted.
      const left = first + +(priorities[first + 1] < priorities[first]);
      const right = first + 2 + +(priorities[first + 3] < priorities[first + 2]);
      const child = left + (right - left) * +(priorities[right] < priorities[left]);
      if (priorities[child] >= priority) break;
      items[hole] = items[child];
      priorities[hole] = priorities[child];
      hole = child;
    }
    items[hole] = last;
    priorities[hole] = priority;
    return least;
  }

  private grow(): void {
    const longer = new Float64Array(2 * this.priorities.length).fill(Infinity);
    longer.set(this.priorities);
    this.priorities = longer;
  }
}
