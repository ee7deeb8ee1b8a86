// The shape of an input: which values stand where, and which of them count the others.
import { rangesIn, type Formula } from "./formula.ts";

/** One value on a line or, with `count`, a list of them. */
export interface Item {
  /** A keyword is one of the few words that the samples show. A tag says which form its row has. */
  kind: "integer" | "word" | "keyword" | "tag" | "boolean";
  /** The range of an integer, or of a word's length. */
  range?: number;
  /** A word's length, where an earlier value fixes it. */
  length?: Formula;
  count?: Formula;
  /** A tag's own text. */
  text?: string;
  /** What rules call it, if not by its range's name. */
  name?: string;
}

/** With no `count`, the repeats go on until `lastLine`, or else to the end of the input. */
export interface Repeat {
  count?: Formula;
  lastLine?: string;
}

/** Lines of one form, or of several that each start with a tag; or cases of several blocks. */
export type Repeated = Repeat & ({ kind: "rows"; forms: Item[][] } | { kind: "cases"; body: Block[] });

/** `argument` names the function's argument that the block is. */
export type Block = ({ kind: "line"; items: Item[] } | Repeated) & { argument?: string };
export type InputShape = Block[];

export interface InputText {
  name: string;
  text: string;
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

export function repeatsOf(shape: InputShape): Repeated[] {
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
