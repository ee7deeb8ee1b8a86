// An ordered multiset, as a list of short sorted blocks. Each call takes O(log n) comparisons, and add and
// delete also move up to 256 items. Items that compare as 0 count as copies of each other.
import { ascending, type Comparator } from "./order.ts";
import { FenwickTree } from "./ranges/fenwick-tree.ts";
import { lowerBound, upperBound } from "./search/binary-search.ts";

const LONGEST_BLOCK = 256;

export class SortedList<T> {
  size = 0;
  private readonly compare: Comparator<T>;
  /** No block is empty, and `lasts` holds the last item of each. */
  private readonly blocks: T[][] = [];
  private readonly lasts: T[] = [];
  /** The blocks' lengths. Only ranks need them, so they are counted on demand after a block comes or goes. */
  private lengths: FenwickTree | undefined;

  constructor(compare: Comparator<T> = ascending) {
    this.compare = compare;
  }

  add(value: T): void {
    const { blocks, lasts, compare } = this;
    if (this.size++ === 0) return this.insertBlock(0, [value]);
    const index = Math.min(lowerBound(lasts, value, compare), lasts.length - 1);
    const block = blocks[index];
    block.splice(lowerBound(block, value, compare), 0, value);
    this.lengths?.add(index, 1);
    if (block.length > LONGEST_BLOCK) this.insertBlock(index + 1, block.splice(LONGEST_BLOCK / 2));
    lasts[index] = block[block.length - 1];
  }

  /** Deletes one copy, and returns whether there was one. */
  delete(value: T): boolean {
    const { blocks, lasts, compare } = this;
    const index = lowerBound(lasts, value, compare);
    if (index === lasts.length) return false;
    const block = blocks[index];
    const place = lowerBound(block, value, compare);
    if (compare(block[place], value) !== 0) return false;
    block.splice(place, 1);
    this.size--;
    this.lengths?.add(index, -1);
    if (block.length === 0) this.removeBlock(index);
    else lasts[index] = block[block.length - 1];
    return true;
  }

  has(value: T): boolean {
    const found = this.ceiling(value);
    return found !== undefined && this.compare(found, value) === 0;
  }

  /** The least item that is at least `value`. */
  ceiling(value: T): T | undefined {
    return this.firstFrom(lowerBound, value);
  }

  /** The least item that is greater than `value`. */
  higher(value: T): T | undefined {
    return this.firstFrom(upperBound, value);
  }

  /** The greatest item that is at most `value`. */
  floor(value: T): T | undefined {
    return this.lastBefore(upperBound, value);
  }

  /** The greatest item that is less than `value`. */
  lower(value: T): T | undefined {
    return this.lastBefore(lowerBound, value);
  }

  /** How many items are less than `value`. */
  rank(value: T): number {
    const index = lowerBound(this.lasts, value, this.compare);
    if (index === this.lasts.length) return this.size;
    return this.countedLengths().sum(0, index) + lowerBound(this.blocks[index], value, this.compare);
  }

  /** The least item is at 0 and the greatest at -1. Past either end it gives undefined. */
  at(rank: number): T | undefined {
    if (!Number.isInteger(rank)) throw new RangeError(`The rank ${rank} is not an integer`);
    const place = rank < 0 ? rank + this.size : rank;
    if (place < 0 || place >= this.size) return undefined;
    const lengths = this.countedLengths();
    const index = lengths.longestPrefix(place);
    return this.blocks[index][place - lengths.sum(0, index)];
  }

  /** In order. Do not add or delete on the way. */
  *[Symbol.iterator](): IterableIterator<T> {
    for (const block of this.blocks) yield* block;
  }

  private firstFrom(bound: typeof lowerBound, value: T): T | undefined {
    const index = bound(this.lasts, value, this.compare);
    if (index === this.lasts.length) return undefined;
    return this.blocks[index][bound(this.blocks[index], value, this.compare)];
  }

  private lastBefore(bound: typeof lowerBound, value: T): T | undefined {
    const index = bound(this.lasts, value, this.compare);
    const place = index === this.lasts.length ? 0 : bound(this.blocks[index], value, this.compare);
    if (place > 0) return this.blocks[index][place - 1];
    return index > 0 ? this.lasts[index - 1] : undefined;
  }

  private insertBlock(index: number, block: T[]): void {
    this.blocks.splice(index, 0, block);
    this.lasts.splice(index, 0, block[block.length - 1]);
    this.lengths = undefined;
  }

  private removeBlock(index: number): void {
    this.blocks.splice(index, 1);
    this.lasts.splice(index, 1);
    this.lengths = undefined;
  }

  private countedLengths(): FenwickTree {
    return (this.lengths ??= new FenwickTree(this.blocks.map((block) => block.length)));
  }
}
