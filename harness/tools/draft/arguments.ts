// The shape of a function's arguments. JSON shows it, so nothing is searched for. An argument's range has a
// part for each of its slots, from the outside in: nums=LENGTH:VALUES, board=ROWS:COLUMNS:VALUES.
import { Fault, messageOf } from "../../base/core/fault.ts";
import type { Formula } from "./formula.ts";
import { lengthOf } from "./match.ts";
import type { Block, InputText, Item } from "./shape.ts";
import type { Scaffold, Sighting, Slot, Wishes } from "./slots.ts";
import { plainText } from "./statement-text.ts";

/** A value of a sample, with the values of the ranges before it. */
type Found = Omit<Sighting, "word"> & { value: unknown };
type Column = { name: string; alias: string };

const WIDEST_TUPLE = 4;
/** How a statement names the columns of a table, as in [a, b, c]. */
const TUPLE = /(?<=[[(])[a-z]\w*(, ?[a-z]\w*)+(?=[\])])/gi;
const INDEXES = ["", "[i]", "[i][j]"];

/** For each parameter, its value in each of the inputs. */
function argumentsIn(inputs: readonly InputText[]): Found[][] {
  const calls = inputs.map(({ name, text }): Found[] => {
    const [lines, known] = [text.split("\n").filter((line) => line.trim() !== ""), []];
    const where = (at: number): string => `${name}, line ${at + 1}`;
    try {
      return lines.map((line, at) => ({ value: JSON.parse(line) as unknown, known, where: where(at) }));
    } catch (error) {
      throw new Fault(`${name} must hold one JSON value on each line: ${messageOf(error)}`);
    }
  });
  const odd = inputs.find((_, at) => calls[at].length !== calls[0].length);
  if (odd) throw new Fault(`${inputs[0].name} and ${odd.name} differ in their number of arguments.`);
  return calls[0].map((_, index) => calls.map((call) => call[index]));
}

const areLists = (found: Found[]): boolean =>
  found.length > 0 && found.every(({ value }) => Array.isArray(value));
const listIn = ({ value }: Found): ArrayLike<unknown>[] => value as ArrayLike<unknown>[];
const inside = (found: Found[]): Found[] =>
  found.flatMap((list) => listIn(list).map((value) => ({ ...list, value, known: [...list.known] })));
const isRectangular = (table: Found): boolean =>
  listIn(table).every((row, _, [top]) => row.length === top.length);

class Signature {
  readonly slots: Slot[] = [];
  readonly seen = new Map<unknown, Sighting[]>();
  private name = "";

  /** Narrow rows are columns that each mean something, and wider ones cells of one kind. */
  block(name: string, found: Found[], parts: number, tuples: string[][]): Block {
    this.name = name;
    if (!areLists(found)) return { kind: "line", items: [this.leaf(found, 0)] };
    const count = this.slot("items", found, 0);
    const rows = inside(found);
    const isMap =
      rows.every(({ value }) => typeof value === "string" && !/[a-z ]/.test(value)) &&
      found.every(isRectangular) &&
      found.some((list) => listIn(list).length > 1 && listIn(list)[0].length > 1);
    if (isMap) {
      const item: Item = { kind: "word", name, length: this.slot("letters", rows, 1) };
      this.seen.set(item, this.slots.at(-1)!.seen);
      return { kind: "rows", count, forms: [[item]] };
    }
    if (!areLists(rows)) return { kind: "line", items: [Object.assign(this.leaf(rows, 1), { count })] };
    const width = listIn(rows[0]).length;
    const isSquare = width > 2 && found.every((table) => listIn(table).length === width);
    const isNarrow = parts < 3 && width <= WIDEST_TUPLE && !isSquare;
    if (width > 1 && rows.every((row) => listIn(row).length === width) && (isNarrow || parts === width + 1)) {
      const names = tuples.find(({ length }) => length === width);
      const items = Array.from({ length: width }, (_, at) => {
        const column = rows.map((row) => ({ ...row, value: listIn(row)[at] }));
        return this.leaf(column, 2, { name: names?.[at] ?? name + (at + 1), alias: `${name}_i_${at}` });
      });
      return { kind: "rows", count, forms: [items] };
    }
    const columns = this.slot("items", rows, 1);
    // Where the rows of a table are alike in length, it has but one width.
    this.slots.at(-1)!.isMany = !found.every(isRectangular);
    return { kind: "rows", count, forms: [[Object.assign(this.leaf(inside(rows), 2), { count: columns })]] };
  }

  private slot(measure: Slot["measure"], found: Found[], depth: number, column?: Column): Formula {
    const range = this.slots.length;
    const seen = found.map(({ value, known, where }) => {
      const word = String(Array.isArray(value) ? value.length : value);
      known[range] = measure === "letters" ? lengthOf(word) : Number(word);
      return { word, known, where };
    });
    this.slots.push({
      name: column?.name ?? this.name + INDEXES[depth] + (depth > 0 && measure !== "value" ? ".length" : ""),
      measure,
      seen,
      group: depth > 0 && this.name,
      isMany: depth > 0,
      argument: { name: this.name, depth, column: column?.alias },
    });
    return `$${range}`;
  }

  private leaf(found: Found[], depth: number, column?: Column): Item {
    const isNumber = found.every(({ value }) => Number.isSafeInteger(value));
    const type = ["string", "boolean"].find((each) => found.every(({ value }) => typeof value === each));
    if (!isNumber && !type)
      throw new Fault(
        `${this.name} is not made of integers, strings or booleans in lists at most two deep, so it cannot be drafted.`,
      );
    if (!isNumber && type === "boolean") return { kind: "boolean" };
    const range = this.slots.length;
    this.slot(isNumber ? "value" : "letters", found, depth, column);
    const item: Item = { kind: isNumber ? "integer" : "word", range, name: column?.name ?? this.name };
    this.seen.set(item, this.slots[range].seen);
    return item;
  }
}

/** A whole set of typed ranges names the arguments, in order. */
export function argumentScaffold({ inputs, typed, statement, parameters = [] }: Wishes): Scaffold {
  const [signature, values, text] = [new Signature(), argumentsIn(inputs), plainText(statement)];
  const ranged = values.filter(([{ value }]) => typeof value !== "boolean");
  const isInOrder =
    typed.length === ranged.length && !statement && !typed.some(({ name }) => /\[/.test(name));
  const shape = values.map((found, at) => {
    const placed = isInOrder ? typed[ranged.indexOf(found)]?.name : undefined;
    const name = (parameters.includes(placed) ? undefined : placed) ?? parameters[at] ?? `arg${at + 1}`;
    const parts = typed.find((each) => each.name === name)?.bounds.split(":").length ?? 0;
    const lists = text.slice(text.indexOf(name)).match(TUPLE) ?? [];
    const tuples = lists.map((list) => list.split(/, ?/)).filter(([first]) => !parameters.includes(first));
    return { ...signature.block(name, found, parts, tuples), argument: name };
  });
  return { shape, slots: signature.slots, seen: signature.seen, cost: 0 };
}
