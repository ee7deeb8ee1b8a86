// Combines any range of a list whose values change one at a time. Building takes O(n), and each call
// O(log n). `combine` must be associative, need not commute, and must not change its arguments; `identity` is
// its result for an empty range. Sums of numbers are exact up to 2^53, and the values may be BigInts instead.
import { checkIndex, checkRange } from "./bounds.ts";

function floorLog2(value: number): number {
  return 31 - Math.clz32(value);
}

export class SegmentTree<T> {
  readonly size: number;
  /** Node 1 is the root, node i has the children 2i and 2i + 1, and value i is node `leaves + i`. */
  protected readonly nodes: T[];
  protected readonly leaves: number;
  protected readonly combine: (left: T, right: T) => T;
  private readonly identity: T;

  constructor(values: ArrayLike<T>, combine: (left: T, right: T) => T, identity: T) {
    this.size = values.length;
    this.leaves = 1 << (32 - Math.clz32(values.length));
    // Array(length) would be allocated for small integers first, and then again for the identity's type.
    this.nodes = [identity];
    this.nodes.length = 2 * this.leaves;
    this.nodes.fill(identity);
    this.combine = combine;
    this.identity = identity;
    this.build(values);
  }

  get(index: number): T {
    checkIndex(index, this.size);
    this.openPath(index);
    return this.nodes[this.leaves + index];
  }

  set(index: number, value: T): void {
    checkIndex(index, this.size);
    this.openPath(index);
    const { nodes, combine } = this;
    nodes[this.leaves + index] = value;
    for (let node = (this.leaves + index) >> 1; node > 0; node >>= 1) {
      const combined = combine(nodes[2 * node], nodes[2 * node + 1]);
      // Nothing above can change, unless the value is an index or an object whose meaning has changed.
      if (combined === nodes[node] && combined !== value) return;
      nodes[node] = combined;
    }
  }

  /** The values in [from, to), combined in order. */
  query(from: number, to: number): T {
    checkRange(from, to, this.size);
    this.openPath(from);
    this.openPath(to);
    const { nodes, leaves, combine } = this;
    let combined = this.identity;
    if (from === to) return combined;
    // Spread out from the roundest index, largest nodes first. A minimum then settles early, and the processor
    // guesses its comparisons right.
    const middle = to & (-1 << floorLog2(from ^ to));
    for (let start = middle; start > from;) {
      const level = floorLog2(start - from);
      start -= 1 << level;
      combined = combine(nodes[(leaves + start) >> level], combined);
    }
    for (let end = middle; end < to;) {
      const level = floorLog2(to - end);
      combined = combine(combined, nodes[(leaves + end) >> level]);
      end += 1 << level;
    }
    return combined;
  }

  /** The largest `to` for which query(from, to) fits. Once a range does not fit, no longer one may. */
  maxRight(from: number, fits: (combined: T) => boolean): number {
    checkRange(from, from, this.size);
    this.openPath(from);
    const { nodes, leaves, combine } = this;
    let taken = this.identity;
    // Take ever larger nodes while they fit. Go down into the first that does not, and never climb again.
    for (let node = leaves + from, climbing = true; ;) {
      if (climbing) node /= node & -node;
      const longer = combine(taken, nodes[node]);
      if (fits(longer)) {
        taken = longer;
        node++;
        if ((node & (node - 1)) === 0) return this.size;
      } else {
        if (node >= leaves) return Math.min(node - leaves, this.size);
        this.open(node);
        node *= 2;
        climbing = false;
      }
    }
  }

  /** The smallest `from` for which query(from, to) fits. It mirrors maxRight. */
  minLeft(to: number, fits: (combined: T) => boolean): number {
    checkRange(to, to, this.size);
    this.openPath(to);
    const { nodes, leaves, combine } = this;
    let taken = this.identity;
    if (to === 0) return 0;
    for (let end = leaves + to, climbing = true; ;) {
      if (climbing) end /= end & -end;
      const longer = combine(nodes[end - 1], taken);
      if (fits(longer)) {
        taken = longer;
        end--;
        if ((end & (end - 1)) === 0) return 0;
      } else {
        if (end > leaves) return end - leaves;
        this.open(end - 1);
        end *= 2;
        climbing = false;
      }
    }
  }

  private build(values: ArrayLike<T>): void {
    const { nodes, leaves, combine } = this;
    for (let node = leaves + values.length - 1; node > 0; node--) {
      nodes[node] = node >= leaves ? values[node - leaves] : combine(nodes[2 * node], nodes[2 * node + 1]);
    }
  }

  /** LazySegmentTree brings a node's children up to date here. */
  protected open(_node: number): void {}

  /** The same for every node above the value at `index`. */
  protected openPath(_index: number): void {}
}
