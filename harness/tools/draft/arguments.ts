// The shape of a function's arguments. JSON shows it, so nothing is searched for: each call is turned into
// lines that spell its lengths out, and from there on it is drafted like any input. An argument has one
// range, whose parts go from the outside in: nums=LENGTH:VALUES, board=ROWS:COLUMNS:VALUES.
import { Fault, messageOf } from "../../base/core/fault.ts";
import { counted } from "../../base/core/units.ts";
import { isBig, isSame, type Formula, type Range } from "./formula.ts";
import { misfitOf } from "./infer.ts";
import { parseBounds } from "./ranges.ts";
import type { Block, InputText, Item, Layout, Sample, InputShape } from "./shape.ts";

type Leaf = "number" | "string" | "boolean";
type Table = unknown[][];

const WIDEST_TUPLE = 4;

/** For each parameter, its value in each of the inputs. */
export function argumentsIn(inputs: readonly InputText[]): Table {
  const calls = inputs.map(({ name, text }) => {
    try {
      return text.split("\n").flatMap((line): unknown[] => (line.trim() === "" ? [] : [JSON.parse(line)]));
    } catch (error) {
      throw new Fault(`${name} must hold one JSON value on each line: ${messageOf(error)}`);
    }
  });
  const odd = calls.findIndex(({ length }) => length !== calls[0].length);
  if (odd >= 0)
    throw new Fault(
      `${inputs[0].name} has ${counted(calls[0].length, "argument")}, but ${inputs[odd].name} has ${calls[odd].length}.`,
    );
  return calls[0].map((_, index) => calls.map((call) => call[index]));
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

/** How the range of an argument with these values is written; nothing if it takes none. */
export function patternOf(values: unknown[]): string | undefined {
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

/** Takes the arguments' ranges one by one. */
class Signature implements Layout {
  readonly shape: InputShape = [];
  readonly inputs: readonly InputText[];
  readonly samples: Sample[];
  ranges: readonly Range[] = [];
  /** The ranges that were not given, and so are the samples' own. */
  readonly guesses: string[] = [];
  private line = 0;

  constructor(inputs: readonly InputText[]) {
    this.inputs = inputs;
    this.samples = inputs.map(({ name }) => ({ name, lines: [], origins: [] }));
  }

  add(name: string, bounds: string | undefined, values: unknown[]): void {
    const [depth, parts] = [depthOf(values), bounds?.split(":") ?? []];
    this.line++;
    if (depth === 0)
      this.push({ kind: "line", items: [this.leaf(values, parts, name, name)] }, (call) => [[values[call]]]);
    else if (depth === 1)
      this.list(name, values as Table, this.length(parts.shift()!, name, name, values as Table), parts);
    else this.table(name, values as Table[], this.length(parts.shift()!, name, name, values as Table), parts);
    this.shape.at(-1)!.argument = name;
    if (parts.length > 0)
      throw new Fault(`The range of ${name} has too many parts. Write it as ${name}=${patternOf(values)}.`);
  }

  private push(block: Block, linesOf: (call: number) => Table): void {
    this.shape.push(block);
    this.samples.forEach(({ lines, origins }, call) => {
      for (const line of linesOf(call)) {
        lines.push(line.map(String));
        origins!.push(this.line);
      }
    });
  }

  /** Adds a range, and returns its index. */
  private range(bounds: string, label: string): number {
    const range = parseBounds(label, bounds, this.ranges);
    if ([range.min, range.max].some((bound) => isBig(bound, this.ranges)))
      throw new Fault(
        `The range of ${label} passes 2^53, where a number in JSON is no longer exact. Lower it to 9e15.`,
      );
    this.ranges = [...this.ranges, range];
    return this.ranges.length - 1;
  }

  /** The length of `lists[call]`, on a line of its own unless its bounds already fix it. */
  private length(bounds: string, label: string, name: string, lists: ArrayLike<unknown>[]): Formula {
    const { min, max } = parseBounds(label, bounds, this.ranges);
    if (isSame(min, max) && typeof min !== "bigint") return min;
    const range = this.range(bounds, label);
    const item: Item = {
      kind: "integer",
      range,
      implicit: true,
      name: `${name}${label === name ? "Length" : "Width"}`,
    };
    this.push({ kind: "line", items: [item] }, (call) => [[lists[call]?.length ?? min]]);
    return { range };
  }

  /** Takes its bounds from `parts`. With none, the values are like those of the samples. */
  private leaf(values: unknown[], parts: string[], label: string, name: string): Item {
    const leaf = leafOf(values);
    if (!leaf)
      throw new Fault(
        `${label} is not made of integers, strings or booleans in lists at most two deep, so it cannot be drafted.`,
      );
    if (leaf === "boolean" || (leaf === "string" && parts.length === 0))
      return { kind: "keyword", name, literal: leaf === "boolean" };
    const sorted = (values as number[]).toSorted((a, b) => a - b);
    const bounds = parts.shift() ?? this.guess(label, `${sorted[0] ?? 0}..${sorted.at(-1) ?? 0}`);
    return { kind: leaf === "string" ? "word" : "integer", name, range: this.range(bounds, label) };
  }

  private guess(label: string, bounds: string): string {
    this.guesses.push(`${label} is ${bounds}`);
    return bounds;
  }

  private list(name: string, lists: Table, count: Formula, parts: string[]): void {
    const isMap =
      leafOf(lists.flat()) === "string" &&
      parts.length > 0 &&
      lists.some((list) => list.length > 1) &&
      (lists as string[][]).every((list) => list.every((row) => row.length === list[0].length));
    if (!isMap)
      return this.push(
        { kind: "line", items: [{ ...this.leaf(lists.flat(), parts, `${name}[i]`, name), count }] },
        (call) => [lists[call]],
      );
    const length = this.length(
      parts.shift()!,
      `${name}[i].length`,
      name,
      lists.map(([row]) => row as string),
    );
    this.push({ kind: "rows", count, forms: [[{ kind: "word", name, length }]] }, (call) =>
      lists[call].map((row) => [row]),
    );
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
      const items = rows[0].map((_, column) => {
        const own = bounds.length > 1 ? [bounds[column]] : [...bounds];
        return this.leaf(
          rows.map((row) => row[column]),
          own,
          `${name}${column + 1}`,
          `${name}${column + 1}`,
        );
      });
      return this.push({ kind: "rows", count, forms: [items] }, (call) => tables[call]);
    }
    const label = `${name}[i].length`;
    const isWidthGiven = parts.length > (leafOf(rows.flat()) === "boolean" ? 0 : 1);
    if (!isWidthGiven && width === undefined)
      throw new Fault(
        `The rows of ${name} differ in length, so write its range as ${name}=ROWS:COLUMNS:VALUES.`,
      );
    const widths = isWidthGiven ? parts.shift()! : this.guess(label, String(width));
    const isRagged = tables.some((table) => table.some((row) => row.length !== table[0].length));
    const own: Item[] = isRagged
      ? [{ kind: "integer", implicit: true, name: `${name}Width`, range: this.range(widths, label) }]
      : [];
    const columns = isRagged
      ? { range: own[0].range! }
      : this.length(
          widths,
          label,
          name,
          tables.map(([row]) => row),
        );
    const cell = { ...this.leaf(rows.flat(), parts, `${name}[i][j]`, name), count: columns };
    this.push({ kind: "rows", count, forms: [[...own, cell]] }, (call) =>
      tables[call].map((row) => (isRagged ? [row.length, ...row] : row)),
    );
  }
}

/** The first arguments, one for each of `given`, which must fit the inputs. */
export function signatureOf(
  inputs: readonly InputText[],
  given: { name: string; bounds?: string }[],
): Layout & { guesses: string[] } {
  const [signature, values] = [new Signature(inputs), argumentsIn(inputs)];
  given.forEach(({ name, bounds }, index) => signature.add(name, bounds, values[index]));
  const misfit = misfitOf(signature.shape, signature.ranges, signature.samples);
  if (misfit) throw new Fault(misfit);
  return signature;
}
