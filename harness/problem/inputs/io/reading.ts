// `input(io)` run over a text: each call reads what it describes, and refuses anything else.
import type {
  Count,
  EdgeRules,
  GridRules,
  Io,
  ParentRules,
  ValueRules,
  WordRules,
} from "../../../base/api/io.ts";
import { spelled, type TokenReader } from "../token-reader.ts";
import { isBalanced } from "./brackets.ts";
import { brokenEdgeRule, brokenParentRule, withNumbers } from "./edges.ts";
import { brokenGridRule, type Cells } from "./grids.ts";
import { Sequence, boundsOf, brokenValueRule, jsonOf, lettersOf, runInput } from "./values.ts";

const FEW_OPTIONS = 12;

function isContainer(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

export class Reading implements Io {
  private run = new Sequence(1);
  /** Whether any of the current line has been read. */
  private isOpen = false;
  /** Inside `json` or `joined`, what is left of the value, last first. It has no lines. */
  private parts: unknown[] | undefined;
  private lengths = 0;
  /** Inside `joined`, the width that its numbers are padded to. */
  private width: number | undefined;
  private readonly joinedWords = new Map<unknown, string>();
  /** For each long list of options, the place of each word, and how many places have been looked at. */
  private readonly indexes = new WeakMap<object, { places: Map<string, number>; length: number }>();
  /** The words of a row that must be distinct. */
  private trail: string | undefined;

  constructor(private readonly reader: TokenReader) {}

  /** Returns what `input` does. */
  read(input: (io: Io) => unknown): unknown {
    const value = runInput(input, this);
    this.closeLine();
    return value;
  }

  size(min: number, max: number, rules?: ValueRules): number {
    return this.int(min, max, rules);
  }

  int(min: number, max: number, rules?: ValueRules): number {
    const value = this.reader.intOf(this.integer(), min, max);
    if (!rules) return value;
    const column = this.run.column(rules);
    const broken = brokenValueRule(value, rules, column);
    this.refuse(broken && `${value} ${broken}`);
    column?.offer(this.run.index, value, rules.distinct ? value : undefined);
    return value;
  }

  bigint(min: bigint | number, max: bigint | number): bigint {
    return this.reader.bigintOf(this.integer(), min, max);
  }

  decimal(min: number, max: number, places: number): number {
    const word = this.next("a number");
    const value = Number(word);
    if (!/^-?\d+(\.\d+)?(e-\d+)?$/.test(word) || Number(value.toFixed(places)) !== value)
      this.refuse(`expected a number with at most ${places} digits after the point, found ${spelled(word)}`);
    if (value < min || value > max) this.refuse(`${spelled(word)} is outside ${min}..${max}`);
    return value;
  }

  oneOf<T extends string | number | boolean>(options: readonly T[]): T {
    const word = this.next("a word");
    const option = this.named(word, options);
    if (option !== undefined) return option;
    const listed = options.slice(0, FEW_OPTIONS).join(" ") + (options.length > FEW_OPTIONS ? " …" : "");
    return this.reader.fail(`expected one of ${listed}, found ${spelled(word)}`);
  }

  word(length: Count, alphabet: string, rules: WordRules = {}): string {
    const word = this.letters(length, lettersOf(alphabet));
    const column = this.run.column(rules);
    const broken = column?.seen.has(word) ? "occurs twice" : brokenValueRule(word.length, rules, column);
    this.refuse(broken && `${spelled(word)} ${broken}`);
    column?.offer(this.run.index, word.length, rules.distinct ? word : undefined);
    return word;
  }

  digits(length: Count): string {
    const word = this.word(length, "0-9");
    if (/^0./.test(word)) this.refuse(`${spelled(word)} has a leading zero`);
    return word;
  }

  brackets(pairs: Count, kinds = "()"): string {
    const [min, max] = boundsOf(pairs);
    const word = this.letters([2 * min, 2 * max], Array.from(kinds));
    if (!isBalanced(word, kinds)) this.refuse(`${spelled(word)} is not balanced`);
    return word;
  }

  joined<T>(separator: string, parts: () => T, { width = 0 } = {}): T {
    const word = this.next("a word", separator.includes(" "));
    const value = this.within(word.split(separator), width, () => {
      const read = parts();
      if (this.parts!.length > 0) this.refuse(`${spelled(word)} has too many parts`);
      return read;
    });
    if (this.parts && this.width === undefined) this.joinedWords.set(value, word);
    return value;
  }

  built<T>(_make: unknown, isLegal: (value: T) => boolean): T {
    const value = this.parts?.length ? this.parts.pop() : this.next("a value", true);
    const text = (): string => (typeof value === "string" ? value : JSON.stringify(value));
    if (!isLegal(value as T)) this.refuse(`${spelled(text())} is not a legal value`);
    if (this.trail !== undefined) this.trail += `${text()} `;
    return value as T;
  }

  ints(count: Count, min: number, max: number, rules?: ValueRules): number[] {
    return this.list(count, () => this.int(min, max, rules));
  }

  distinct(count: Count, min: number, max: number): number[] {
    return this.ints(count, min, max, { distinct: true });
  }

  shuffled<T extends string | number | boolean>(items: readonly T[], count: Count = items.length): T[] {
    const left = new Map<T, number>();
    for (const item of items) left.set(item, (left.get(item) ?? 0) + 1);
    return this.list(count, () => {
      const item = this.oneOf(items);
      if (left.get(item) === 0) this.refuse(`${spelled(String(item))} occurs too often`);
      left.set(item, left.get(item)! - 1);
      return item;
    });
  }

  parents(nodes: number, rules: ParentRules = {}): number[] {
    const parents = this.ints(rules.root === undefined ? nodes - 1 : nodes, -Infinity, Infinity);
    this.refuse(brokenParentRule(parents, nodes, rules));
    return parents;
  }

  endLine(): void {
    if (this.parts) return;
    this.reader.endLine();
    this.isOpen = false;
  }

  rows<T>(count: Count, row: (index: number) => T, { distinct = false } = {}): T[] {
    this.closeLine();
    const seen = new Set<string>();
    const line = (index: number): T => {
      const [start, outer] = [this.reader.position, this.trail];
      if (distinct) this.trail = "";
      const value = row(index);
      if (distinct) {
        if (seen.has(this.trail!)) this.refuse("this row occurs twice");
        seen.add(this.trail!);
        this.trail = outer?.concat(this.trail!);
      }
      if (this.isOpen || this.reader.position === start) this.endLine();
      return value;
    };
    return this.repeat(count, () => this.reader.atEnd(), line);
  }

  grid(rows: Count, columns: Count, cells: Cells, rules: GridRules = {}): never[] {
    const letters = typeof cells === "string" ? lettersOf(cells) : [];
    const isJoined = typeof cells === "string" && !rules.spaced;
    const grid = this.rows(rows, () => {
      const row =
        typeof cells !== "string"
          ? this.ints(columns, ...cells)
          : isJoined
            ? Array.from(this.letters(columns, letters))
            : this.list(columns, () => this.oneOf(letters));
      columns = row.length;
      return row;
    });
    this.refuse(brokenGridRule(grid, cells, rules));
    return (isJoined ? grid.map((row) => row.join("")) : grid) as never[];
  }

  graph(nodes: number, count: Count, rules: EdgeRules = {}, rest?: () => unknown): number[][] {
    const [first, last] = rules.fromZero ? [0, nodes - 1] : [1, nodes];
    const edges = this.rows(count, () =>
      withNumbers([this.int(first, last), this.int(first, last)], rest?.()),
    );
    this.refuse(brokenEdgeRule(nodes, edges, rules));
    return edges;
  }

  tree(nodes: number, rules?: EdgeRules, rest?: () => unknown): number[][] {
    return this.graph(nodes, nodes - 1, { ...rules, connected: true }, rest);
  }

  tests(min: number, max: number, test: (index: number) => void): void {
    this.rows(this.int(min, max), test);
  }

  until<T>(closing: string, count: Count, item: (index: number) => T): T[] {
    const items = this.repeat(boundsOf(count), () => this.reader.skipClosing(closing), item);
    this.isOpen = false;
    return items;
  }

  json<T>(value: () => T): T {
    this.closeLine();
    const line = this.reader.restOfLine();
    let parsed: unknown;
    try {
      parsed = JSON.parse(line);
    } catch {
      this.refuse(`expected JSON, found ${spelled(line)}`);
    }
    this.lengths = 0;
    const result = this.within([parsed], undefined, value);
    const [text, wanted] = [JSON.stringify(parsed), jsonOf(result, this.joinedWords)];
    if (text !== wanted) this.refuse(`expected JSON like ${spelled(wanted)}, found ${spelled(text)}`);
    this.joinedWords.clear();
    this.endLine();
    return result;
  }

  length(min: number, max: number): number {
    if (!this.parts) throw new Error("length() belongs inside json()");
    let value = this.parts.at(-1) as ArrayLike<unknown> | undefined;
    for (let depth = this.lengths++; depth > 0; depth--) value = value?.[0] as typeof value;
    const length = value?.length ?? min;
    if (length < min || length > max) this.refuse(`the length ${length} is outside ${min}..${max}`);
    return length;
  }

  require(held: boolean, message = "a require() of cases.ts does not hold"): void {
    if (!held) this.refuse(message);
  }

  private refuse(message: string | false | undefined): void {
    // A rule about lines that have been read is blamed on the last of them.
    if (message) this.reader.fail(message, this.reader.position - 1);
  }

  private closeLine(): void {
    if (this.isOpen) this.endLine();
  }

  /** Puts what the next value holds in its place. */
  private open(): void {
    const inner = Object.values(this.parts!.pop() as object);
    while (inner.length > 0) this.parts!.push(inner.pop());
    this.lengths = 0;
  }

  private named<T>(word: string, options: readonly T[]): T | undefined {
    if (options.length <= FEW_OPTIONS) return options.find((each) => String(each) === word);
    const index = this.indexes.get(options) ?? { places: new Map<string, number>(), length: 0 };
    this.indexes.set(options, index);
    // The list may have grown since it was last seen, or changed in any other way.
    for (const from of [index.length, 0]) {
      for (index.length = from; index.length < options.length; index.length++)
        index.places.set(String(options[index.length]), index.length);
      const option = options[index.places.get(word) ?? -1];
      if (option !== undefined && String(option) === word) return option;
    }
    return undefined;
  }

  private integer(): string {
    const word = this.next("an integer");
    if (this.width === undefined) return word;
    const number = word.replace(/^0+(?=\d)/, "");
    if (number.padStart(this.width, "0") !== word)
      this.refuse(`${spelled(word)} is not padded to ${this.width} digits`);
    return number;
  }

  private next(kind: string, hasSpaces = false): string {
    let word: string;
    if (this.parts) {
      while (isContainer(this.parts.at(-1))) this.open();
      if (this.parts.length === 0) this.refuse(`expected ${kind}, found the end of the value`);
      word = String(this.parts.pop());
      this.lengths = 0;
    } else {
      word = hasSpaces ? this.reader.restOfLine() : this.reader.wordOnLine(kind);
      this.isOpen = true;
    }
    if (this.trail !== undefined) this.trail += `${word} `;
    return word;
  }

  private letters(length: Count, letters: readonly string[]): string {
    const [min, max] = boundsOf(length);
    const isEmpty = min === 0 && !this.parts && (max === 0 || this.reader.isLineOver());
    const word = isEmpty ? "" : this.next("a word", letters.includes(" "));
    let count = 0;
    for (const letter of word) {
      if (!letters.includes(letter)) this.refuse(`${spelled(word)} may not hold ${spelled(letter)}`);
      count++;
    }
    if (count < min || count > max)
      this.refuse(`the length of ${spelled(word)} is ${count}, not ${min === max ? min : `${min}..${max}`}`);
    return word;
  }

  private within<T>(parts: unknown[], width: number | undefined, read: () => T): T {
    const outer = [this.parts, this.width] as const;
    [this.parts, this.width] = [parts.toReversed(), width];
    const value = read();
    [this.parts, this.width] = outer;
    return value;
  }

  /** Single values, on the current line or in the innermost list that comes next. */
  private list<T>(count: Count, item: () => T): T[] {
    while (Array.isArray((this.parts?.at(-1) as unknown[] | undefined)?.[0])) this.open();
    return this.repeat(count, () => this.reader.isLineOver(), item);
  }

  /** A list ends after an exact count; else where its JSON does; else when `isOver`. */
  private repeat<T>(count: Count, isOver: () => boolean, item: (index: number) => T): T[] {
    const [min, max] = boundsOf(count);
    while (isContainer(this.parts?.at(-1)) && !Array.isArray(this.parts!.at(-1))) this.open();
    const list = this.parts?.at(-1);
    if (Array.isArray(list)) this.open();
    // Nothing joined is the empty word.
    else if (min === 0 && list === "" && this.parts!.length === 1) this.parts!.pop();
    const length = typeof count === "number" ? count : Array.isArray(list) ? list.length : undefined;
    const outer = this.run;
    const run = (this.run = new Sequence(max));
    const items: T[] = [];
    while (
      length === undefined ? !(this.parts ? this.parts.length === 0 : isOver()) : items.length < length
    ) {
      if (items.length >= max) this.refuse(`expected at most ${max} items, found more`);
      run.start(items.length);
      items.push(item(items.length));
    }
    if (items.length < min) this.refuse(`expected at least ${min} items, found ${items.length}`);
    this.run = outer;
    return items;
  }
}
