// The shape of a function's arguments. JSON shows it, so nothing is searched for: each call is turned into
// lines that spell its lengths out, and from there on it is drafted like any input. An argument has one
// range, whose parts go from the outside in: nums=LENGTH:VALUES, board=ROWS:COLUMNS:VALUES.
import { Fault, messageOf } from "../core/fault.ts";
import { counted } from "../core/units.ts";
import { FormulaWriter } from "./code.ts";
import { isBig, isSame, type Formula, type Range } from "./formula.ts";
import type { Sample } from "./match.ts";
import { parseBounds } from "./ranges.ts";
import type { Block, Item, Shape } from "./shape.ts";
import type { Naming } from "./write-random.ts";
import type { ArgumentsForm } from "./write.ts";

export interface Call {
  name: string;
  values: unknown[];
}

type Leaf = "number" | "string" | "boolean";
type Table = unknown[][];

/** Where in an argument a range's values are: at `path` in the argument itself, its items or its cells. */
interface Spot {
  within: "argument" | "item" | "cell";
  path: string;
}

const WIDEST_TUPLE = 4;
const ITEM_LENGTHS: Spot = { within: "item", path: ".length" };
const CHECK_HELPER = [
  "const check = (name: string, value: number, min: number, max: number): void =>",
  "  input.require(value >= min && value <= max, `${name} is ${value}, outside ${min}..${max}`);",
];

export function callOf(name: string, text: string): Call {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  try {
    return { name, values: lines.map((line): unknown => JSON.parse(line)) };
  } catch (error) {
    throw new Fault(`${name} must hold one JSON value on each line: ${messageOf(error)}`);
  }
}

function depthOf(values: unknown[]): number {
  return values.length > 0 && values.every(Array.isArray) ? 1 + depthOf(values.flat()) : 0;
}

function leafOf(values: unknown[]): Leaf | undefined {
  if (values.every(Number.isSafeInteger)) return "number";
  return (["string", "boolean"] as const).find((type) => values.every((value) => typeof value === type));
}

function onlyValue<T>(values: T[]): T | undefined {
  return new Set(values).size === 1 ? values[0] : undefined;
}

/** How the range of the argument at `index` is written; nothing if it takes none. */
export function patternOf(calls: readonly Call[], index: number): string | undefined {
  const values = calls.map((call) => call.values[index]);
  const depth = depthOf(values);
  const leaf = leafOf(values.flat(2));
  const inner = leaf === "boolean" ? [] : [leaf === "string" ? "LETTERS" : "VALUES"];
  if (depth === 0) return leaf === "boolean" ? undefined : leaf === "string" ? "LENGTH" : "MIN..MAX";
  if (depth === 1) return ["LENGTH", ...inner].join(":");
  const width = onlyValue((values.flat() as Table).map((row) => row.length)) ?? Infinity;
  const isSquare = (values as Table[]).every((table) => table.length === width);
  const columns = Array.from(
    { length: width <= WIDEST_TUPLE && !isSquare ? width : 0 },
    (_, column) => `COLUMN${column + 1}`,
  );
  return ["ROWS", ...(columns.length > 0 ? columns : ["COLUMNS", ...inner])].join(":");
}

/** Takes the arguments' ranges one by one, and builds what `writeDraft` needs. */
export class Signature implements ArgumentsForm {
  readonly shape: Shape = [];
  readonly samples: Sample[];
  ranges: readonly Range[] = [];
  readonly implicit = new Set<Item>();
  readonly tables = new Map<Block, string>();
  readonly variables = new Map<Item, string>();
  /** Each completes "As in every sample, …". */
  readonly assumptions: string[] = [];
  private readonly calls: readonly Call[];
  private readonly parameters: {
    name: string;
    type: string;
    checks: (Spot & { range: Range })[];
    range?: number;
  }[] = [];

  constructor(calls: readonly Call[]) {
    this.calls = calls;
    this.samples = calls.map(({ name }) => ({ name, lines: [], origins: [] }));
  }

  /** Adds the next argument. `bounds` is what follows its name in the range. */
  add(name: string, bounds: string | undefined): void {
    const values = this.calls.map((call) => call.values[this.parameters.length]);
    const depth = depthOf(values);
    const parts = bounds?.split(":") ?? [];
    const leaf = leafOf(values.flat(2));
    const first = this.ranges.length;
    this.parameters.push({ name, type: `${leaf ?? "any"}${"[]".repeat(depth)}`, checks: [] });
    if (depth === 0) {
      const item = this.leaf(values, parts.shift(), name, name, { within: "argument", path: "" });
      this.push({ kind: "line", items: [item] }, (call) => [[values[call]]]);
    } else {
      const count = this.length(parts.shift()!, name, `${name}Length`, values as Table, {
        within: "argument",
        path: ".length",
      });
      if (depth === 1) this.list(name, values as Table, count, parts);
      else this.table(name, values as Table[], count, parts);
    }
    if (parts.length > 0)
      throw new Fault(
        `The range of ${name} has too many parts. Write it as ${name}=${patternOf(this.calls, this.parameters.length - 1)}.`,
      );
    if (this.ranges[first]?.name === name) this.parameters.at(-1)!.range = first;
  }

  validate(fresh: Naming["fresh"]): string[] {
    const names: string[] = [];
    const item = fresh("item");
    const formulas = new FormulaWriter(this.ranges, names);
    const statements = this.parameters.flatMap(({ name, type, checks, range }) => {
      if (checks.length === 0) return [`input.line(); // ${name}`];
      const variable = fresh(name);
      if (range !== undefined) names[range] = type === "number" ? variable : `${variable}.length`;
      const calls = checks.map(({ range: { name: label, min, max }, within, path }) => {
        const loop =
          within === "argument"
            ? ""
            : `for (const ${item} of ${variable}${within === "cell" ? ".flat()" : ""}) `;
        const shown = JSON.stringify(
          path.endsWith(".length") && !label.endsWith(".length") ? `${label}.length` : label,
        );
        return `${loop}check(${shown}, ${loop ? item : variable}${path}, ${formulas.number(min)}, ${formulas.number(max)});`;
      });
      return [`const ${variable}: ${type} = JSON.parse(input.line());`, ...calls];
    });
    return this.parameters.some(({ checks }) => checks.length > 0)
      ? [...CHECK_HELPER, ...statements]
      : statements;
  }

  private push(block: Block, linesOf: (call: number) => Table): void {
    this.shape.push(block);
    this.samples.forEach(({ lines, origins }, call) => {
      for (const line of linesOf(call)) {
        lines.push(line.map(String));
        origins!.push(this.parameters.length);
      }
    });
  }

  private parsed(bounds: string, name: string, spot: Spot): Range {
    const range = parseBounds(name, bounds, this.ranges);
    if ([range.min, range.max].some((bound) => isBig(bound, this.ranges)))
      throw new Fault(
        `The range of ${name} passes 2^53, where a number in JSON is no longer exact. Lower it to 9e15.`,
      );
    this.parameters.at(-1)!.checks.push({ range, ...spot });
    return range;
  }

  private item(kind: Item["kind"], variable: string, range?: Range): Item {
    const item = { kind, range: range && this.ranges.length };
    if (range) this.ranges = [...this.ranges, range];
    this.variables.set(item, variable);
    return item;
  }

  /** The length of `lists[call]`, on a line of its own unless its bounds already fix it. */
  private length(
    bounds: string,
    name: string,
    variable: string,
    lists: ArrayLike<unknown>[],
    spot: Spot,
  ): Formula {
    const range = this.parsed(bounds, name, spot);
    if (isSame(range.min, range.max) && typeof range.min !== "bigint") return range.min;
    const item = this.item("integer", variable, range);
    this.implicit.add(item);
    this.push({ kind: "line", items: [item] }, (call) => [[lists[call]?.length ?? range.min]]);
    return { range: item.range! };
  }

  /** With no bounds, the values are like those of the samples. */
  private leaf(
    values: unknown[],
    bounds: string | undefined,
    name: string,
    variable: string,
    { within, path }: Spot,
  ): Item {
    const leaf = leafOf(values);
    if (!leaf)
      throw new Fault(
        `${name} is not made of integers, strings or booleans in lists at most two deep, so it cannot be drafted.`,
      );
    if (leaf === "boolean") return Object.assign(this.item("keyword", variable), { literal: true });
    if (leaf === "string" && bounds === undefined) return this.item("keyword", variable);
    if (bounds === undefined) {
      const sorted = (values as number[]).toSorted((a, b) => a - b);
      const seen = `${sorted[0] ?? 0}..${sorted.at(-1) ?? 0}`;
      this.assumptions.push(`${name} is in ${seen}`);
      // `validate` gets no check of a guess, or it would refuse cases that the statement allows.
      return this.item("integer", variable, parseBounds(name, seen, this.ranges));
    }

    const range = this.parsed(bounds, name, { within, path: leaf === "string" ? `${path}.length` : path });
    return this.item(leaf === "string" ? "word" : "integer", variable, range);
  }

  private list(name: string, lists: Table, count: Formula, parts: string[]): void {
    const values = lists.flat();
    const leaf = leafOf(values);

    const isMap =
      leaf === "string" &&
      parts.length > 0 &&
      lists.some((list) => list.length > 1) &&
      (lists as string[][]).every((list) => list.every((row) => row.length === list[0].length));
    if (!isMap) {
      const item = this.leaf(values, leaf === "boolean" ? undefined : parts.shift(), `${name}[i]`, name, {
        within: "item",
        path: "",
      });
      return this.push({ kind: "line", items: [Object.assign(item, { count })] }, (call) => [lists[call]]);
    }
    const length = this.length(
      parts.shift()!,
      `${name}[i].length`,
      `${name}Width`,
      lists.map(([row]) => row as string),
      ITEM_LENGTHS,
    );
    this.assumptions.push(`the strings of ${name} have one length`);
    this.rows(name, count, [Object.assign(this.item("word", `${name}[i]`), { length })], (call) =>
      lists[call].map((row) => [row]),
    );
  }

  private rows(name: string, count: Formula, items: Item[], linesOf: (call: number) => Table): void {
    const block: Block = { kind: "rows", count, forms: [items] };
    this.tables.set(block, name);
    this.push(block, linesOf);
  }

  private table(name: string, tables: Table[], count: Formula, parts: string[]): void {
    const rows = tables.flat();
    const width = onlyValue(rows.map((row) => row.length));
    if (
      width !== undefined &&
      width > 1 &&
      (parts.length === width || (parts.length < 2 && width <= WIDEST_TUPLE))
    ) {
      const bounds = parts.splice(0);
      const items = rows[0].map((_, column) =>
        this.leaf(
          rows.map((row) => row[column]),
          bounds[column] ?? bounds[0],
          `${name}[i][${column}]`,
          String.fromCharCode(97 + (column % 26)),
          { within: "item", path: `[${column}]` },
        ),
      );
      this.assumptions.push(`a row of ${name} has ${counted(width, "value")}`);
      return this.rows(name, count, items, (call) => tables[call]);
    }

    const leaf = leafOf(rows.flat());
    const isWidthGiven = parts.length > (leaf === "boolean" ? 0 : 1);
    const widths = isWidthGiven ? parts.shift() : width?.toString();
    if (widths === undefined)
      throw new Fault(
        `The rows of ${name} differ in length, so write its range as ${name}=ROWS:COLUMNS:VALUES.`,
      );
    const [label, variable] = [`${name}[i].length`, `${name}Width`];

    const isRagged = tables.some((table) => table.some((row) => row.length !== table[0].length));
    const own = isRagged
      ? this.item("integer", variable, this.parsed(widths, label, ITEM_LENGTHS))
      : undefined;
    const columns = own
      ? { range: own.range! }
      : this.length(
          widths,
          label,
          variable,
          tables.map(([row]) => row),
          ITEM_LENGTHS,
        );
    // The samples' width is only a guess, which `validate` must not check.
    if (!isWidthGiven) this.parameters.at(-1)!.checks.pop();
    const cell = this.leaf(
      rows.flat(),
      leaf === "boolean" ? undefined : parts.shift(),
      `${name}[i][j]`,
      "row",
      { within: "cell", path: "" },
    );
    cell.count = columns;
    if (own) this.implicit.add(own);
    else this.assumptions.push(`the rows of ${name} have one length`);
    this.rows(name, count, own ? [own, cell] : [cell], (call) =>
      tables[call].map((row) => (own ? [row.length, ...row] : row)),
    );
  }
}
