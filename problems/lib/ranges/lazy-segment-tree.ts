// A SegmentTree that can also change a whole range in O(log n). A change stops at the largest nodes that it
// covers, and waits there until something needs their children. The same rules and limits hold.
import { checkRange } from "../bounds.ts";
import { SegmentTree } from "../segment-tree.ts";

/** None of the functions may change its arguments. */
export interface LazyRules<T, Change> {
  combine: (left: T, right: T) => T;
  identity: T;
  /** What `length` values combine to after the change, given what they combined to before it. */
  apply: (combined: T, change: Change, length: number) => T;
  /** The one change that does both. */
  compose: (earlier: Change, later: Change) => Change;
}

export class LazySegmentTree<T, Change = number> extends SegmentTree<T> {
  private readonly rules: LazyRules<T, Change>;
  private readonly height = 31 - Math.clz32(this.leaves);
  /** What a node has had done to it and its children have not, where `isWaiting` says so. */
  private readonly waiting = Array<Change>(this.leaves);
  private readonly isWaiting = new Uint8Array(this.leaves);

  constructor(values: ArrayLike<T>, rules: LazyRules<T, Change>) {
    super(values, rules.combine, rules.identity);
    this.rules = rules;
  }

  /** Makes the change to every value in [from, to). */
  update(from: number, to: number, change: Change): void {
    checkRange(from, to, this.size);
    this.openPath(from);
    this.openPath(to);
    const { nodes, leaves, combine } = this;
    for (let low = leaves + from, high = leaves + to; low < high; low >>= 1, high >>= 1) {
      if (low & 1) this.applyTo(low++, change);
      if (high & 1) this.applyTo(--high, change);
    }
    for (let low = (leaves + from) >> 1, high = (leaves + to) >> 1; low > 0; low >>= 1, high >>= 1) {
      // A node that took the whole change is right already, and is ahead of its children.
      if (!this.isWaiting[low]) nodes[low] = combine(nodes[2 * low], nodes[2 * low + 1]);
      nodes[high] = combine(nodes[2 * high], nodes[2 * high + 1]);
    }
  }

  protected override open(node: number): void {
    if (!this.isWaiting[node]) return;
    this.isWaiting[node] = 0;
    this.applyTo(2 * node, this.waiting[node]);
    this.applyTo(2 * node + 1, this.waiting[node]);
  }

  protected override openPath(index: number): void {
    for (let level = this.height; level > 0; level--) this.open((this.leaves + index) >> level);
  }

  private applyTo(node: number, change: Change): void {
    const { nodes, waiting, isWaiting, rules } = this;
    nodes[node] = rules.apply(nodes[node], change, this.leaves >> (31 - Math.clz32(node)));
    if (node >= this.leaves) return;
    waiting[node] = isWaiting[node] ? rules.compose(waiting[node], change) : change;
    isWaiting[node] = 1;
  }
}
