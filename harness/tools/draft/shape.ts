// The shape of an input: which values stand where, and which of them count the others.
import { mostOf, rangesIn, type Formula, type Range } from "./formula.ts";

/** The most values, lines or characters that a draft lets one number count. */
export const MOST_COUNTED = 10_000_000;

export const MOST_SQUARE_CELLS = 25_000_000;

/** One value on a line or, with `count`, a list of them. */
export interface Item {
  /** A keyword is one of the few words that the samples show. A tag says which form its row has. */
  kind: "integer" | "word" | "keyword" | "tag";
  /** The range of an integer, or of a word's length. */
  range?: number;
  /** A word's length, where an earlier value or every sample fixes it. */
  length?: Formula;
  count?: Formula;
  /** A tag's own text. */
  text?: string;
  /** A keyword that is no string but `true` or `false`. */
  literal?: boolean;
  /** What rules call it, if not by its range's name. */
  name?: string;
  /** A length that a function's argument has but does not spell out. */
  implicit?: boolean;
}

/** With no `count`, the repeats go on until `lastLine`, or else to the end of the input. */
export interface Repeat {
  count?: Formula;
  lastLine?: string;
}

export interface LineBlock {
  kind: "line";
  items: Item[];
}

/** Lines of one form, or of several that each start with a tag. */
export interface Rows extends Repeat {
  kind: "rows";
  forms: Item[][];
}

export interface CasesBlock extends Repeat {
  kind: "cases";
  body: Block[];
}

/** `argument` names the function's argument that the block is. */
export type Block = (LineBlock | Rows | CasesBlock) & { argument?: string };
export type InputShape = Block[];

export interface InputText {
  name: string;
  text: string;
}

export interface Sample {
  /** For messages. */
  name: string;
  /** The words of each line. */
  lines: string[][];
  /** The line of the file that each comes from, where that is another. */
  origins?: number[];
}

/** A shape with its ranges, and the inputs that fit them, as text and as words. */
export interface Layout {
  shape: InputShape;
  ranges: readonly Range[];
  inputs: readonly InputText[];
  samples: readonly Sample[];
}

/** Every block, with those inside a case after it. */
export function blocksOf(shape: InputShape): Block[] {
  return shape.flatMap((block) => (block.kind === "cases" ? [block, ...blocksOf(block.body)] : [block]));
}

/** The block's own lines; none for cases. */
export function formsOf(block: Block): Item[][] {
  return block.kind === "line" ? [block.items] : block.kind === "rows" ? block.forms : [];
}

export function itemsOf(shape: InputShape): Item[] {
  return blocksOf(shape).flatMap(formsOf).flat();
}

export function repeatsOf(shape: InputShape): (Rows | CasesBlock)[] {
  return blocksOf(shape).filter((block) => block.kind !== "line");
}

/** Every count and fixed length, outermost first. */
export function countsOf(shape: InputShape): Formula[] {
  return blocksOf(shape)
    .flatMap((block) => [
      block.kind === "line" ? undefined : block.count,
      ...formsOf(block).flatMap((items) => items.flatMap(({ count, length }) => [count, length])),
    ])
    .filter((count) => count !== undefined);
}

/** The ranges that count something, in the order of their first use. */
export function countersOf(shape: InputShape): number[] {
  return [...new Set(countsOf(shape).flatMap(rangesIn))];
}

/** The range that gives a table both its sides, if that makes it vast. Two ranges could share a cap instead. */
export function vastSquareIn(shape: InputShape, ranges: readonly Range[]): Range | undefined {
  for (const { count, ...block } of repeatsOf(shape))
    for (const item of formsOf(block).flat()) {
      const width = item.count ?? item.length;
      const side = rangesIn(count).find((range) => rangesIn(width).includes(range));
      const isKnown = [count, width].flatMap(rangesIn).every((range) => range < ranges.length);
      if (
        side !== undefined &&
        isKnown &&
        mostOf(count!, ranges) * mostOf(width!, ranges) > MOST_SQUARE_CELLS
      )
        return ranges[side];
    }
  return undefined;
}

export function rangeCountOf(shape: InputShape): number {
  return Math.max(-1, ...itemsOf(shape).map(({ range = -1 }) => range)) + 1;
}
