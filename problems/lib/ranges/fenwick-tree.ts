// Range sums of numbers that change one at a time. Building takes O(n), and each call O(log n).
// Exact while the sum of every range stays within ±2^53; beyond that, use a SegmentTree of BigInts.
import { checkIndex, checkRange, checkSize } from "../bounds.ts";

export class FenwickTree {
  readonly size: number;
  /** sums[end] is the sum of the `end & -end` values before index `end`. */
  private readonly sums: Float64Array;

  /** Takes the first values, or a number of zeros. */
  constructor(values: ArrayLike<number> | number) {
    this.size = typeof values === "number" ? values : values.length;
    checkSize(this.size);
    const sums = (this.sums = new Float64Array(this.size + 1));
    if (typeof values === "number") return;
    for (let end = 1; end < sums.length; end++) {
      sums[end] += values[end - 1];
      if (end + (end & -end) < sums.length) sums[end + (end & -end)] += sums[end];
    }
  }

  add(index: number, amount: number): void {
    checkIndex(index, this.size);
    const { sums } = this;
    for (let end = index + 1; end < sums.length; end += end & -end) sums[end] += amount;
  }

  /** The sum of the values in [from, to). */
  sum(from: number, to: number): number {
    checkRange(from, to, this.size);
    let total = 0;
    for (let end = to; end > 0; end &= end - 1) total += this.sums[end];
    for (let end = from; end > 0; end &= end - 1) total -= this.sums[end];
    return total;
  }

  /** The largest `to` with sum(0, to) at most `limit`. No value may be negative. */
  longestPrefix(limit: number): number {
    let to = 0;
    for (let step = 1 << (31 - Math.clz32(this.size)); step > 0; step >>= 1) {
      if (to + step > this.size || this.sums[to + step] > limit) continue;
      to += step;
      limit -= this.sums[to];
    }
    return to;
  }
}
