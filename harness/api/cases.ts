import type { Tokens } from "./tokens.ts";

/** Seeded choices. Take every choice from here, never from Math.random, so that `stress` can shrink it. */
export interface Random {
  /** An integer in min..max, both included. */
  int(min: number, max: number): number;
  /** A size: `max` in extreme and large inputs, and in small ones at most `small`, by default min + 9. */
  size(min: number, max: number, small?: number): number;
  /** One of the options. Put the simplest first. */
  pick<T>(options: ArrayLike<T>): T;
  array<T>(length: number, item: (index: number) => T): T[];
  ints(length: number, min: number, max: number): number[];
  /** Integers in min..max, no two alike. */
  distinct(length: number, min: number, max: number): number[];
  /** 1..length in some order. */
  permutation(length: number): number[];
  /** A string over `alphabet`, a to z by default. */
  string(length: number, alphabet?: string): string;
  grid<T>(rows: number, columns: number, cell: (row: number, column: number) => T): T[][];
  /** The [parent, child] edges of a tree on nodes 1..nodes, rooted at 1. */
  tree(nodes: number): [number, number][];
}

/** One line of input. An array is joined with spaces. */
export type Line = string | number | bigint | readonly (string | number | bigint)[];

/** Returns an input as its lines. */
export type InputGenerator = (random: Random) => readonly Line[];

export interface Cases {
  /** Any legal input. `stress` runs it small, then extreme. */
  random?: InputGenerator;
  /** Cases too big for Git, which `judge` builds once. The name is the seed. */
  large?: Record<string, InputGenerator>;
  /** Reads an input to its end, failing on the first thing that the problem forbids. */
  validate?: (input: Tokens) => void;
}

export function defineCases(cases: Cases): Cases {
  return cases;
}
