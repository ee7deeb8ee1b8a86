// The rules of single values and lists, which reading checks and making keeps to.
import type { Count, Io, ValueRules } from "../../../base/api/io.ts";

export function runInput(input: (io: Io) => unknown, io: Io): unknown {
  const read = input(io);
  if (!(read instanceof Promise)) return read;
  read.catch(() => {});
  throw new Error("input(io) must not be async. No call of io waits, so remove `async` and `await`.");
}

export function boundsOf(count: Count): readonly [number, number] {
  return typeof count === "number" ? [count, count] : [count[0], count[1]];
}

/** `count`, with a range cut down to what there is room for. */
export function narrowed(count: Count, least: number, most: number): Count {
  return typeof count === "number" ? count : [Math.max(least, count[0]), Math.min(most, count[1]), count[2]];
}

/** The JSON of what a `json` call returned, where `words` has the text of each value that `joined` returned. */
export function jsonOf(value: unknown, words: Map<unknown, string>): string {
  if (value === undefined) throw new Error("the function given to json() must return its value");
  if (words.size === 0) return JSON.stringify(value);
  return JSON.stringify(
    value,
    (_key, part: unknown) => (typeof part === "object" ? words.get(part) : undefined) ?? part,
  );
}

const alphabets = new Map<string, string[]>();

/** "a-z" and the like stand for their letters. */
export function lettersOf(alphabet: string): readonly string[] {
  if (alphabets.has(alphabet)) return alphabets.get(alphabet)!;
  const spelled = alphabet.replace(/[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d/g, (span) => {
    const [from, to] = [span.charCodeAt(0), span.charCodeAt(2)];
    return String.fromCharCode(...Array.from({ length: to - from + 1 }, (_, index) => from + index));
  });
  return alphabets.set(alphabet, [...new Set(spelled)]).get(alphabet)!;
}

/** The highest value up to `value` that is odd, a multiple or a power as asked; with `isUp`, the lowest from it. */
export function snapped(value: number, { odd, multipleOf = 1, powerOf }: ValueRules, isUp = false): number {
  if (powerOf !== undefined) {
    if (!(powerOf >= 2)) throw new Error(`powerOf must be at least 2, not ${powerOf}`);
    let power = 1;
    while (isUp ? power < value : power * powerOf <= value) power *= powerOf;
    return power;
  }
  const [step, rest] = odd ? [2 * multipleOf, multipleOf] : [multipleOf, 0];
  return (isUp ? Math.ceil : Math.floor)((value - rest) / step) * step + rest;
}

/** The values so far of a list, or of one call from row to row. */
export class Column {
  readonly seen = new Set<unknown>();
  last: number | undefined;
  sum = 0;
  /** What making has drawn ahead for the whole list, and how many stand-ins for a repeat it has tried. */
  proposals: number[] | undefined;
  spares = 0;
  private pending: { row: number; value: number; key: unknown } | undefined;

  /** A value counts only once its row is behind, since the row may yet be drawn again. */
  at(row: number): this {
    const { pending } = this;
    if (pending && pending.row !== row) {
      if (pending.key !== undefined) this.seen.add(pending.key);
      this.sum += this.last = pending.value;
    }
    this.pending = undefined;
    return this;
  }

  /** `key` is what no later row may repeat, if anything. */
  offer(row: number, value: number, key: unknown): void {
    this.pending = { row, value, key };
  }
}

/** A run of rows or of a list's items. */
export class Sequence {
  index = 0;
  /** How many items are planned, and how many there must be. */
  readonly length: number;
  /** For each set of rules, its columns, and how many of them this row has used. */
  private readonly columns: { all: Column[]; used: number }[] = [];

  constructor(
    length: number,
    readonly least: number = length,
  ) {
    this.length = length;
  }

  start(index: number): void {
    this.index = index;
    if (this.columns.length > 0) this.columns.forEach((each) => (each.used = 0));
  }

  /** A row's first call with such rules has their first column, and so on, whichever branches the row takes. */
  column({ distinct, sorted, maxSum }: ValueRules): Column | undefined {
    const order = sorted === "descending" ? 8 : sorted ? 4 : 0;
    const rules = order + (distinct ? 2 : 0) + (maxSum === undefined ? 0 : 1);
    if (rules === 0) return undefined;
    const columns = (this.columns[rules] ??= { all: [], used: 0 });
    return (columns.all[columns.used++] ??= new Column()).at(this.index);
  }
}

/** Completes a sentence about `value`. */
export function brokenValueRule(value: number, rules: ValueRules, column?: Column): string | undefined {
  const { not, odd, multipleOf = 1, powerOf, distinct, sorted, maxSum = Infinity } = rules;
  if (value === not) return `must differ from ${not}`;
  if (odd && value % 2 === 0) return "is not odd";
  if (value % multipleOf !== 0) return `is not a multiple of ${multipleOf}`;
  if (powerOf !== undefined && snapped(value, rules) !== value) return `is not a power of ${powerOf}`;
  if (!column) return undefined;
  if (distinct && column.seen.has(value)) return "occurs twice";
  const last = column.last ?? value;
  if (sorted && (sorted === "descending" ? value > last : value < last))
    return `is out of order after ${last}`;
  return column.sum + value > maxSum ? `takes the sum past ${maxSum}` : undefined;
}
