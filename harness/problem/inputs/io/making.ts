// `input(io)` run over dice: each call draws what it describes and writes it down.
//
// The built-in rules are kept by construction. What that cannot keep, a `require` or a range with no room,
// throws Unmet: the innermost row is then drawn again in other styles, and failing that what holds it, up to
// the whole input. A failed try leaves nothing on the tape, so shrinking sees only the choices that count.
import type {
  Count,
  EdgeRules,
  GridRules,
  Io,
  ParentRules,
  SizeRules,
  ValueRules,
  WordRules,
} from "../../../base/api/io.ts";
import type { Random } from "../../../base/api/random.ts";
import { Unmet, simplestIn, type Style } from "../dice.ts";
import { checkRange, type Draws, type Measure, type Plan } from "../random.ts";
import type { Size, Unit } from "../sizes.ts";
import { drawBrackets } from "./brackets.ts";
import { drawEdges, drawParents, roomFor, withNumbers } from "./edges.ts";
import { brokenGridRule, drawGrid, type Cell, type Cells } from "./grids.ts";
import {
  Sequence,
  boundsOf,
  brokenValueRule,
  jsonOf,
  lettersOf,
  narrowed,
  runInput,
  snapped,
  type Column,
} from "./values.ts";

type Word = string | number | bigint;

/** How many failed tries a row gets, and the whole input. A try counts once more for each thousand values. */
const PATIENCE = { row: 100, input: 10_000 };
const MOST_PER_TRY = 500;
/** The styles of the tries after the first. Nothing means the plan's own. */
const VALUE_STYLES: (Style | undefined)[] = [
  undefined,
  "uniform",
  undefined,
  "dense",
  "spread",
  "rising",
  "near",
  "tiny",
  "edges",
];
/** A large input gets these before it is cut down. A map that must have a way through is either dense or sparse. */
const COSTLY_STYLES: Style[] = ["dense", "rising", "uniform"];
const SIZE_STYLES: Style[] = ["near", "near", "near", "uniform", "spread"];
/** A run that may end, ends once the input has so many values. */
const ENOUGH_VALUES = 5_000_000;
const SMALL_TESTS = 2;
/** For so many tries, one size stays large while the others give way. */
const FAVOURED_TRIES = 1000;
const MOST_SHUFFLED = 2000;
const MOST_SPARES = 1000;
/** Thrown where the row will most likely be mended, since taking a stack costs more than the row. */
const UNMET_SO_FAR = new Unmet("a rule does not hold");

export const NO_INPUT = "No input was found that keeps every rule";

function measureOf([, , name]: Exclude<Count, number>, unit: Unit, small?: number): Measure {
  return { name, unit: name ? undefined : unit, small };
}

export class Making implements Io {
  private plan: Plan;
  private readonly lines: (Word | Word[])[] = [];
  private line: Word[] = [];
  private values = 0;
  private run = new Sequence(1);
  private failures = 0;
  private isEarlyTry = false;
  /** The sizes inside each `json` that is not in a row. */
  private arguments: Size[][] = [];
  private depth = 0;
  private container: "json" | "joined" | undefined;
  private readonly joinedWords = new Map<unknown, string>();

  constructor(private readonly random: Draws) {
    this.plan = random.plan;
  }

  make(input: (io: Io) => unknown): (Word | Word[])[] {
    try {
      this.attempt(PATIENCE.input, 0, () => {
        this.run = new Sequence(1);
        [this.arguments, this.depth] = [[], 0];
        const read = runInput(input, this);
        const names = typeof read === "object" && !Array.isArray(read) ? Object.keys(read ?? {}) : [];
        this.arguments.forEach((sizes, index) => sizes.forEach((size) => (size.name ??= names[index])));
      });
    } catch (error) {
      if (error instanceof Unmet) error.stack = error.stack?.replace("Error: ", `${NO_INPUT}: `);
      throw error;
    }
    this.closeLine();
    return this.lines;
  }

  size(min: number, max: number, rules: SizeRules = {}): number {
    const value = this.draw(min, max, rules, (low, high) => this.random.measured(low, high, rules));
    const most = snapped(Math.min(max, rules.maxSum ?? max), rules);
    Object.assign(this.random.sizes.at(-1)!, { value, most });
    return this.put(value);
  }

  int(min: number, max: number, rules?: ValueRules): number {
    return this.put(rules ? this.draw(min, max, rules) : this.random.int(min, max));
  }

  bigint(min: bigint | number, max: bigint | number): bigint {
    return this.put(this.random.bigint(min, max));
  }

  decimal(min: number, max: number, places: number): number {
    const unit = 10 ** places;
    // 0.07 * 100 is a little over 7.
    const [low, high] = [min, max].map((bound) => Number((bound * unit).toPrecision(15)));
    return Number(this.put((this.random.int(Math.ceil(low), Math.floor(high)) / unit).toFixed(places)));
  }

  oneOf<T extends string | number | boolean>(options: readonly T[]): T {
    const option = this.random.pick(options);
    this.put(String(option));
    return option;
  }

  word(length: Count, alphabet: string, { distinct, maxSum }: WordRules = {}): string {
    const { random, run } = this;
    const column = run.column({ distinct, maxSum });
    const [min, max] = boundsOf(length);
    const most = column ? this.capped(min, max, maxSum, column, true) : max;
    const letters = lettersOf(alphabet);
    const measure = typeof length === "number" ? undefined : measureOf(length, "letters");
    let word = random.word(letters, min, most, measure, distinct ? run.index : 0);
    // Spaces at the ends of a line cannot be told from none.
    if (this.container !== "json" && letters.includes(" "))
      word = word.replace(/^ | $/g, () => random.pick(letters.filter((letter) => letter !== " ")));
    if (column?.seen.has(word)) this.require(false, "no distinct word is left");
    column?.offer(run.index, word.length, distinct ? word : undefined);
    this.values += word.length;
    return word || this.container ? this.put(word) : word;
  }

  digits(length: Count): string {
    const count = this.count(length, "letters");
    this.values += count;
    return this.put(this.random.int(count > 1 ? 1 : 0, 9) + this.random.string(count - 1, "0123456789"));
  }

  brackets(pairs: Count, kinds = "()"): string {
    const word = drawBrackets(this.random, this.count(pairs, "pairs"), kinds);
    this.values += word.length;
    return this.put(word);
  }

  joined<T>(separator: string, parts: () => T, { width = 0 } = {}): T {
    const [value, lines] = this.within("joined", parts);
    const padded = (part: Word): Word =>
      typeof part === "string" ? part : String(part).padStart(width, "0");
    const word = this.put(lines.flat().map(padded).join(separator));
    if (this.container === "json") this.joinedWords.set(value, word);
    return value;
  }

  built<T>(make: (random: Random) => T, isLegal: (value: T) => boolean): T {
    const value = make(this.random);
    if (!this.container && typeof value !== "string")
      throw new Error("outside json(), built() must make a string");
    this.values += this.put(typeof value === "string" ? value : JSON.stringify(value)).length;
    this.require(isLegal(value), "what this built() makes is never legal");
    return value;
  }

  ints(count: Count, min: number, max: number, rules: ValueRules = {}): number[] {
    const { distinct, ...others } = rules;
    const length = this.count(distinct ? narrowed(count, 0, max - min + 1) : count, "values");
    let values: number[];
    if (Object.keys(others).length === 0)
      values = this.random[distinct ? "distinct" : "ints"](length, min, max);
    else {
      const outer = this.run;
      const run = (this.run = new Sequence(length));
      values = this.random.rows(length, (index) => {
        run.start(index);
        return this.draw(min, max, rules);
      });
      this.run = outer;
    }
    return this.putAll(values);
  }

  distinct(count: Count, min: number, max: number): number[] {
    return this.ints(count, min, max, { distinct: true });
  }

  shuffled<T extends string | number | boolean>(items: readonly T[], count: Count = items.length): T[] {
    const length = this.count(narrowed(count, 0, items.length), "values");
    const chosen =
      length === 0 ? [] : this.random.distinct(length, 0, items.length - 1).map((place) => items[place]);
    for (const item of chosen) this.put(typeof item === "boolean" ? String(item) : item);
    return chosen;
  }

  parents(nodes: number, rules: ParentRules = {}): number[] {
    return this.putAll(drawParents(this.random, nodes, rules));
  }

  endLine(): void {
    this.lines.push(this.line.length === 1 ? this.line[0] : this.line);
    this.line = [];
  }

  rows<T>(count: Count, row: (index: number) => T, { distinct = false } = {}): T[] {
    this.closeLine();
    const seen = new Set<string>();
    return this.repeat(count, "rows", undefined, (index) => {
      const start = this.lines.length;
      const value = row(index);
      if (this.line.length > 0 || this.lines.length === start) this.endLine();
      if (!distinct) return value;
      const text = this.lines.slice(start).join("\n");
      this.require(!seen.has(text), "no distinct row is left");
      seen.add(text);
      return value;
    });
  }

  grid(rows: Count, columns: Count, cells: Cells, rules: GridRules = {}): never[] {
    this.closeLine();
    const grid = drawGrid(
      this.random,
      this.count(rows, "rows"),
      this.count(columns, "columns"),
      cells,
      rules,
    );
    const broken = brokenGridRule(grid, cells, rules);
    this.require(broken === undefined, broken);
    const isJoined = typeof cells === "string" && !rules.spaced;
    return grid.map((row: Cell[]) => {
      this.values += row.length;
      this.lines.push(row.join(isJoined ? "" : " "));
      return isJoined ? this.lines.at(-1) : row;
    }) as never[];
  }

  graph(nodes: number, count: Count, rules: EdgeRules = {}, rest?: () => unknown): number[][] {
    const most = rules.repeats ? Infinity : roomFor(nodes, rules);
    const length = this.count(narrowed(count, rules.connected ? nodes - 1 : 0, most), "rows");
    const edges = drawEdges(this.random, nodes, length, rules);
    this.require(edges.length === length, `${nodes} nodes do not hold ${length} edges`);
    // They were drawn from the root outwards, which a solution must not be able to count on.
    const order = length <= MOST_SHUFFLED ? this.random.permutation(length) : [];
    return this.rows(length, (index) =>
      withNumbers(this.putAll(edges[(order[index] ?? index + 1) - 1]), rest?.()),
    );
  }

  tree(nodes: number, rules?: EdgeRules, rest?: () => unknown): number[][] {
    return this.graph(nodes, nodes - 1, { ...rules, connected: true }, rest);
  }

  tests(min: number, max: number, test: (index: number) => void): void {
    this.put(min);
    this.endLine();
    const heading = this.lines.length - 1;
    const { length } = this.repeat([min, max], "tests", min + SMALL_TESTS, (index) => {
      test(index);
      this.closeLine();
    });
    const line = this.lines[heading];
    this.lines[heading] = Array.isArray(line) ? line.with(-1, length) : length;
  }

  until<T>(closing: string, count: Count, item: (index: number) => T): T[] {
    const words = closing.split(" ");
    const items = this.repeat(count, "items", boundsOf(count)[0] + SMALL_TESTS, (index) => {
      const [line, start] = [this.line, this.line.length];
      const value = item(index);
      this.require(
        words.some((word, at) => word !== String(line[start + at])),
        `an item starts as ${closing}`,
      );
      return value;
    });
    this.put(closing);
    this.endLine();
    return items;
  }

  json<T>(value: () => T): T {
    this.closeLine();
    const known = this.random.sizes.length;
    const [result] = this.within("json", value);
    const sizes = this.random.sizes.slice(known);
    for (const size of sizes)
      if (size.unit === "values" || size.unit === "rows") size.unit = "items";
      else if (size.unit === "items" && typeof result === "string") size.unit = "letters";
    if (this.depth === 0) this.arguments.push(sizes);
    this.lines.push(jsonOf(result, this.joinedWords));
    this.joinedWords.clear();
    return result;
  }

  length(min: number, max: number, name?: string): number {
    return this.count([min, max, name], "items");
  }

  require(held: boolean, message = "this require() never held"): void {
    if (!held) throw this.isEarlyTry ? UNMET_SO_FAR : new Unmet(message);
  }

  /** Takes aside the lines that `make` writes. */
  private within<T>(container: "json" | "joined", make: () => T): [T, (Word | Word[])[]] {
    const [outer, line, start] = [this.container, this.line, this.lines.length];
    [this.container, this.line] = [container, []];
    try {
      const value = make();
      this.closeLine();
      return [value, this.lines.splice(start)];
    } finally {
      [this.container, this.line] = [outer, line];
    }
  }

  private put<T extends Word>(word: T): T {
    this.line.push(word);
    this.values++;
    return word;
  }

  private putAll(values: number[]): number[] {
    for (const value of values) this.put(value);
    return values;
  }

  private closeLine(): void {
    if (this.line.length > 0) this.endLine();
  }

  private count(count: Count, unit: Unit, small?: number): number {
    return typeof count === "number"
      ? count
      : this.random.measured(count[0], count[1], measureOf(count, unit, small));
  }

  /** The most that a value under `maxSum` may be. In some styles the first rows take all that they can. */
  private capped(min: number, max: number, maxSum = Infinity, column: Column, isSize: boolean): number {
    const { index, length, least } = this.run;
    const { style } = this.plan;
    const room = maxSum - column.sum;
    const isGreedy = isSize ? style !== "lowest" && style !== "falling" : style === "highest";
    const share = isGreedy ? room : Math.max(min, Math.floor(((isSize ? 1 : 2) * room) / (length - index)));
    return Math.min(max, share, room - Math.max(0, least - index - 1) * min);
  }

  /** A value that keeps `rules`. One that would not, as shrinking often asks, gives way to the simplest that does. */
  private draw(
    min: number,
    max: number,
    rules: ValueRules,
    size?: (min: number, max: number) => number,
  ): number {
    const { random, run } = this;
    const column = run.column(rules);
    let [low, high] = [min, max];
    if (column) high = this.capped(min, max, rules.maxSum, column, size !== undefined);
    if (column && rules.sorted) {
      // Distinct values leave room for those still to come.
      const step = rules.distinct ? (rules.multipleOf ?? 1) * (rules.odd ? 2 : 1) : 0;
      const ahead = step * Math.max(0, run.least - run.index - 1);
      if (rules.sorted === "descending")
        [low, high] = [low + ahead, Math.min(high, (column.last ?? Infinity) - step)];
      else [low, high] = [Math.max(low, (column.last ?? -Infinity) + step), high - ahead];
    }
    [low, high] = [snapped(low, rules, true), snapped(high, rules)];
    if (low > high) this.require(false, `no value in ${min}..${max} keeps its rules`);
    const proposed = (): number => {
      column!.proposals ??= this.proposals(min, max, rules);
      return Math.min(high, Math.max(low, column!.proposals[run.index]));
    };
    const isPlanned = column && (rules.distinct || rules.sorted);
    const drawn =
      size?.(low, high) ?? (isPlanned ? random.chooser.number(low, high, proposed) : random.int(low, high));
    let value = snapped(drawn, rules);

    const first = rules.distinct ? column!.spares : 0;
    for (let spare = first; value < low || value > high || brokenValueRule(value, rules, column); spare++) {
      if (spare > first + MOST_SPARES + 4 * run.index || spare > 2 * (high - low))
        this.require(false, `no value in ${min}..${max} keeps its rules`);
      value = snapped(simplestIn(low, high) + (spare % 2 === 1 ? (spare + 1) / 2 : -spare / 2), rules, true);
      if (column) column.spares = spare;
    }
    column?.offer(run.index, value, rules.distinct ? value : undefined);
    return value;
  }

  private proposals(min: number, max: number, { distinct, sorted }: ValueRules): number[] {
    const { dice } = this.random;
    const { length } = this.run;
    checkRange(min, max);
    const values =
      distinct && length <= max - min + 1
        ? dice.distinct(length, min, max)
        : Array.from({ length }, (_, index) => dice.value(min, max, index, length));
    return sorted ? values.toSorted((a, b) => (sorted === "descending" ? b - a : a - b)) : values;
  }

  /** Past the least count, this stops at the first item for which there is no room. */
  private repeat<T>(count: Count, unit: Unit, small: number | undefined, item: (index: number) => T): T[] {
    const { sizes } = this.random;
    const [outer, [least], counted, depth] = [this.run, boundsOf(count), sizes.length, this.depth];
    const length = this.count(count, unit, small);
    const run = new Sequence(length, least);
    const items: T[] = [];
    const once = (index: number): T => {
      (this.run = run).start(index);
      this.depth = depth + 1;
      return item(index);
    };
    this.random.rows(length, (index) => {
      if (items.length < index || (index >= least && this.values > ENOUGH_VALUES)) return;
      try {
        items.push(this.attempt(PATIENCE.row, index, once));
      } catch (error) {
        if (index < least || !(error instanceof Unmet)) throw error;
      }
    });
    [this.run, this.depth] = [outer, depth];
    if (typeof count !== "number") sizes[counted].value = items.length;
    return items;
  }

  private attempt<T>(patience: number, index: number, draw: (index: number) => T): T {
    const { random, plan, line, values, failures, isEarlyTry } = this;
    const { chooser, sizes, place } = random;
    const lineCount = this.lines.length;
    const lineLength = line.length;
    const sizeCount = sizes.length;
    const forget = chooser.mark();
    let { growth, favoured } = plan;
    for (let tries = 0, cost = 0; ; tries++) {
      this.isEarlyTry = patience === PATIENCE.row && tries < 2 && chooser.redraws;
      try {
        const value = draw(index);
        this.failures = failures;
        return value;
      } catch (error) {
        if (!(error instanceof Unmet)) throw error;
        cost = Math.min(MOST_PER_TRY, Math.floor((this.values - values) / 1000));
        // What keeps failing at great cost is tried smaller, and what fails at the smallest sizes, larger.
        const drawn = sizes.splice(sizeCount);
        const largest = drawn.reduce((most, { value }) => Math.max(most, value), 0);
        const isCut = growth !== "small" && cost > 1 && tries > 2;
        if (isCut && patience === PATIENCE.input && plan.style === "uniform") random.isCutDown = true;
        const isTradeOff = patience === PATIENCE.input && cost <= 1 && tries < FAVOURED_TRIES;
        favoured = isTradeOff && plan.favoured !== undefined ? plan.favoured % drawn.length : undefined;
        random.place = place;
        if (growth !== "small") growth = isCut ? Math.ceil(Math.min(growth, largest) / 4) : growth + 1;
        else if (tries > 2 * PATIENCE.row) growth = 1;
        forget();
        Object.assign(this, { line, values, failures: this.failures + 1 + cost });
        this.lines.length = lineCount;
        line.length = lineLength;
        if (!chooser.redraws || (this.failures - failures > patience && error !== UNMET_SO_FAR)) throw error;
      } finally {
        this.isEarlyTry = isEarlyTry;
        if (this.plan !== plan) random.replan((this.plan = plan));
      }
      const style =
        (cost > 0 && COSTLY_STYLES[tries]) || (VALUE_STYLES[tries % VALUE_STYLES.length] ?? plan.style);
      random.replan(
        (this.plan = { ...plan, style, growth, favoured, sizes: SIZE_STYLES[tries % SIZE_STYLES.length] }),
      );
    }
  }
}
