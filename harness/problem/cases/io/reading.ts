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
import { spelled, type TokenReader } from "../../check/token-reader.ts";
import { brokenEdgeRule, brokenParentRule, withNumbers } from "./edges.ts";
import { brokenGridRule, type Cells } from "./grids.ts";
import { Sequence, boundsOf, brokenValueRule, lettersOf } from "./values.ts";

/** A JSON value and all that is inside it, in the order of its text. */
function* flattened(value: unknown): Generator {
  if (typeof value !== "object" || value === null || Array.isArray(value)) yield value;
  if (typeof value === "object") for (const inner of Object.values(value ?? {})) yield* flattened(inner);
}

export class Reading implements Io {
  private readonly reader: TokenReader;
  private run = new Sequence(1);
  private depth = 0;
  /** Whether any of the current line has been read. */
  private isOpen = false;
  /** Inside `json` or `joined`, what is left of the value, last first. It has no lines. */
  private parts: unknown[] | undefined;
  private lengths = 0;
  /** The words of a row that must be distinct. */
  private trail: string | undefined;
  private testStarts: number[] = [];

  constructor(reader: TokenReader) {
    this.reader = reader;
  }

  /** If the input is a run of tests, returns where each starts in the text, and where the last ends. */
  read(input: (io: Io) => unknown): number[] {
    input(this);
    this.closeLine();
    return this.testStarts;
  }

  size(min: number, max: number, rules?: ValueRules): number {
    return this.int(min, max, rules);
  }

  int(min: number, max: number, rules?: ValueRules): number {
    const value = this.reader.intOf(this.next("an integer"), min, max);
    if (!rules) return value;
    const column = this.run.column(rules);
    const broken = brokenValueRule(value, rules, column);
    this.refuse(broken && `${value} ${broken}`);
    column?.offer(this.run.index, value, rules.distinct ? value : undefined);
    return value;
  }

  bigint(min: bigint | number, max: bigint | number): bigint {
    return this.reader.bigintOf(this.next("an integer"), min, max);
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
    const option = options.find((each) => String(each) === word);
    return option ?? this.reader.fail(`expected one of ${options.join(" ")}, found ${spelled(word)}`);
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

  joined<T>(separator: string, parts: () => T, { width = 0 } = {}): T {
    const word = this.next("a word");
    const unpadded = word.split(separator).map((part) => {
      if (!/^\d+$/.test(part)) return part;
      const number = part.replace(/^0+(?=.)/, "");
      if (number.padStart(width, "0") !== part)
        this.refuse(`${spelled(word)} is not padded to ${width} digits`);
      return number;
    });
    return this.within(
      unpadded,
      parts,
      () => this.parts!.length > 0 && `${spelled(word)} has too many parts`,
    );
  }

  ints(count: Count, min: number, max: number, rules?: ValueRules): number[] {
    return this.repeat(
      count,
      () => this.reader.isLineOver(),
      () => this.int(min, max, rules),
    );
  }

  distinct(count: Count, min: number, max: number): number[] {
    return this.ints(count, min, max, { distinct: true });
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
            : this.repeat(
                columns,
                () => this.reader.isLineOver(),
                () => this.oneOf(letters),
              );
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
    this.rows(this.int(min, max), this.noting(test));
  }

  until<T>(closing: string, count: Count, item: (index: number) => T): T[] {
    const isClosed = (): boolean => this.reader.skipLine(closing);
    const items = this.repeat(boundsOf(count), isClosed, this.noting(item));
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
    const result = this.within([...flattened(parsed)], value, (read) => {
      const [text, wanted] = [JSON.stringify(parsed), JSON.stringify(read) as string | undefined];
      if (wanted === undefined) throw new Error("the function given to json() must return its value");
      return text !== wanted && `expected JSON like ${spelled(wanted)}, found ${spelled(text)}`;
    });
    this.endLine();
    return result;
  }

  length(min: number, max: number): number {
    if (!this.parts) throw new Error("length() belongs inside json()");
    const { length = min } = (this.parts.at(-++this.lengths) ?? {}) as { length?: number };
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

  private next(kind: string, hasSpaces = false): string {
    let word: string;
    if (this.parts) {
      while (Array.isArray(this.parts.at(-1))) this.parts.pop();
      if (this.parts.length === 0) this.refuse(`expected ${kind}, found the end of the value`);
      word = String(this.parts.pop());
    } else {
      word = hasSpaces ? this.reader.restOfLine() : this.reader.wordOnLine(kind);
      this.isOpen = true;
    }
    if (this.trail !== undefined) this.trail += `${word} `;
    return word;
  }

  private letters(length: Count, letters: string[]): string {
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

  private within<T>(parts: unknown[], read: () => T, objection: (read: T) => string | false): T {
    const outer = this.parts;
    this.parts = parts.toReversed();
    const value = read();
    this.refuse(objection(value));
    this.parts = outer;
    return value;
  }

  /** A list ends after an exact count; else where its JSON does; else when `isOver`. */
  private repeat<T>(count: Count, isOver: () => boolean, item: (index: number) => T): T[] {
    const [min, max] = boundsOf(count);
    const list = this.parts?.at(-1);
    if (Array.isArray(list)) this.parts!.pop();
    const length = typeof count === "number" ? count : Array.isArray(list) ? list.length : undefined;
    const outer = this.run;
    const run = (this.run = new Sequence(max));
    const items: T[] = [];
    this.depth++;
    while (
      length === undefined ? !(this.parts ? this.parts.length === 0 : isOver()) : items.length < length
    ) {
      if (items.length >= max) this.refuse(`expected at most ${max} items, found more`);
      run.start(items.length);
      items.push(item(items.length));
    }
    if (items.length < min) this.refuse(`expected at least ${min} items, found ${items.length}`);
    this.depth--;
    this.run = outer;
    return items;
  }

  private noting<T>(test: (index: number) => T): (index: number) => T {
    if (this.depth > 0) return test;
    return (index) => {
      this.testStarts[index] = this.reader.position;
      const value = test(index);
      this.testStarts[index + 1] = this.reader.position;
      return value;
    };
  }
}
