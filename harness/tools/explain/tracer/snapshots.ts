// Takes snapshots of a traced program's values, inside that program. Equal values share one number, and so do
// equal rows of grids, so a board that changes by one cell for each call stays small.
import { inspect } from "node:util";
import { clipped } from "../../../base/core/text.ts";
import { BRIEF, type Snapshot, type Value } from "../trace.ts";
import { isList, isPrimitive, valueText } from "./value-text.ts";

export type SnapshotEvent = { type: "snapshot"; snapshot: Snapshot } | { type: "row"; cells: string[] };

const LONGEST_TEXT = 10_000;
const LONGEST_SIDE = 64;
// Past either of these, values are kept only in brief: the one bounds the page, and the other the run.
const MOST_STORED = 8_000_000;
const MOST_WORK = 30_000_000;

/** The form that the Picture API promises. */
function forPicture(value: unknown): Value {
  if (typeof value === "boolean" || (typeof value === "number" && Number.isFinite(value))) return value;
  if (typeof value === "string" && value.length <= 1000) return value;
  const size = { depth: 1, maxArrayLength: 8, maxStringLength: 60, breakLength: Infinity, compact: true };
  const text = inspect(value, { ...size, customInspect: false, showProxy: true });
  return clipped(text.replace(/^\w+Array\(\d+\) /, "").replace(/\.\.\. \d+ more items?/g, "…"), 60);
}

function cellText(cell: unknown): string {
  return typeof cell === "string" ? cell : cell === undefined ? "" : valueText(cell, BRIEF).text;
}

function isSame(copy: unknown[], row: unknown[]): boolean {
  for (let index = 0; index < copy.length; index++) if (copy[index] !== row[index]) return false;
  return copy.length === Math.min(row.length, LONGEST_SIDE);
}

function corner<T>(list: ArrayLike<T>): T[] {
  return Array.from({ length: Math.min(list.length, LONGEST_SIDE) }, (_, index) => list[index]);
}

function isOversized(rows: (unknown[] | string)[]): boolean {
  return rows.length > LONGEST_SIDE || rows.some((row) => row.length > LONGEST_SIDE);
}

/** An array of arrays, or of strings of one length. */
function hasRows(value: unknown): value is (unknown[] | string)[] {
  if (!isList(value) || value.length === 0) return false;
  const [first] = value;
  const isRow =
    typeof first === "string"
      ? (row: unknown) => typeof row === "string" && row.length === first.length && row.length > 1
      : isList;
  for (const row of corner(value)) if (!isRow(row)) return false;
  return typeof first !== "string" || value.length > 1;
}

export class Snapshots {
  private readonly numbers = { snapshot: new Map<string, number>(), row: new Map<string, number>() };
  /** Comparing a row with its last copy costs far less than writing it out again. */
  private readonly copies = new WeakMap<unknown[], { cells: unknown[]; number: number }>();
  private readonly emit: (event: SnapshotEvent) => void;
  private readonly isPictured: boolean;
  private stored = 0;
  private work = 0;

  constructor(emit: (event: SnapshotEvent) => void, isPictured: boolean) {
    this.emit = emit;
    this.isPictured = isPictured;
  }

  take(value: unknown): number {
    return (hasRows(value) && !isOversized(value) ? this.takeGrid(value) : undefined) ?? this.takeText(value);
  }

  /** Nothing if the value is no grid. Of a large one, only the top left corner is kept. */
  takeGrid(value: unknown): number | undefined {
    if (this.stored > MOST_STORED || !hasRows(value)) return undefined;
    const grid = corner(value).map((row) => this.takeRow(row));
    if (grid.includes(-1)) return undefined;
    const text = clipped(valueText(value, BRIEF).text, BRIEF);
    return this.keep(`${grid.join()} ${text}`, value, { text, grid, cut: isOversized(value) || undefined });
  }

  private takeText(value: unknown): number {
    const isSpent = this.stored > MOST_STORED || this.work > MOST_WORK;
    // Even the start of a large object costs a list of all its keys.
    if (isSpent && !isPrimitive(value) && !isList(value) && !this.isPictured)
      return this.keep("{…}", value, { text: "{…}", cut: true });
    const room = isSpent ? BRIEF : LONGEST_TEXT;
    const { text, work } = valueText(value, room);
    this.work += work;
    return this.keep(text, value, { text: clipped(text, room), cut: text.length > room || undefined });
  }

  /** -1 for a row that holds more than plain values. */
  private takeRow(row: unknown[] | string): number {
    const copy = typeof row === "string" ? undefined : this.copies.get(row);
    if (copy && isSame(copy.cells, row as unknown[])) return copy.number;
    const cells = typeof row === "string" ? corner(Array.from(row.slice(0, 2 * LONGEST_SIDE))) : corner(row);
    if (!cells.every(isPrimitive)) return -1;
    const texts = cells.map(cellText);
    const number = this.numberOf("row", JSON.stringify(texts), () => ({ type: "row", cells: texts }));
    if (typeof row !== "string") this.copies.set(row, { cells, number });
    return number;
  }

  private keep(key: string, value: unknown, snapshot: Snapshot): number {
    return this.numberOf("snapshot", key, () => ({
      type: "snapshot",
      snapshot: { ...snapshot, value: this.isPictured ? forPicture(value) : undefined },
    }));
  }

  private numberOf(type: SnapshotEvent["type"], key: string, event: () => SnapshotEvent): number {
    const numbers = this.numbers[type];
    if (!numbers.has(key)) {
      numbers.set(key, numbers.size);
      this.stored += key.length;
      this.emit(event());
    }
    return numbers.get(key)!;
  }
}
