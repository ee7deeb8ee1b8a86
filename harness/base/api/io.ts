import type { GraphRules, Random } from "./random.ts";

/** Exactly so many; or, for a number that the input does not spell out, its least, its most and its name. */
export type Count = number | readonly [min: number, max: number, name?: string];

/**
 * What a range cannot say. The last three are about a list: that of `ints`, or the one that a single value
 * forms from row to row of `rows`, `tests`, `until` or a graph. Two branches of a row that have the
 * same rules share one list.
 */
export interface ValueRules {
  not?: number;
  odd?: boolean;
  multipleOf?: number;
  powerOf?: number;
  distinct?: boolean;
  /** Equal neighbours are allowed, unless the list is `distinct` too. */
  sorted?: boolean | "descending";
  maxSum?: number;
}

export interface SizeRules extends ValueRules {
  /** What the statement calls it, such as "N". Reports say how large it was made. */
  name?: string;
  /** The most that it is in small inputs, by default min + 9. */
  small?: number;
}

export interface WordRules {
  distinct?: boolean;
  /** A cap on the total length, from row to row. */
  maxSum?: number;
}

export interface GridRules {
  /** How many cells hold a value, as in `{ S: 1, 2: [1, 13] }`. */
  count?: Record<string, Count>;
  /** Fixed cells. Rows and columns count from 0, and -1 is the last. */
  at?: readonly (readonly [row: number, column: number, value: string | number])[];
  border?: string | number;
  diagonal?: string | number;
  symmetric?: boolean;
  /** Letters have spaces between them, as numbers always do. */
  spaced?: boolean;
}

export interface EdgeRules extends GraphRules {
  /** `u v` and `v u` are different edges. */
  directed?: boolean;
}

export interface ParentRules {
  /** What the root has for a parent, such as -1. Without it, the first node is the root and is left out. */
  root?: number;
  /** Each parent is lower than its child. */
  ordered?: boolean;
  fromZero?: boolean;
}

/**
 * An input, from left to right. One way round these calls read and check it, and the other way they make it.
 * Each returns what it read or made, so plain code can depend on it. Ranges include both ends.
 */
export interface Io {
  /** An integer that says how large the input is. */
  size(min: number, max: number, rules?: SizeRules): number;
  int(min: number, max: number, rules?: ValueRules): number;
  /** Like `int`, for a range that passes 2^53. */
  bigint(min: bigint | number, max: bigint | number): bigint;
  /** A number with at most `places` digits after the point. */
  decimal(min: number, max: number, places: number): number;
  /** One of some words or numbers, such as a command or an item of an earlier list. The last counts as the largest. */
  oneOf<const T extends string | number | boolean>(options: readonly T[]): T;
  /** Letters of `alphabet`, such as "()" or "a-z0-9". With a space among them, it is the rest of its line. */
  word(length: Count, alphabet: string, rules?: WordRules): string;
  /** A whole number of so many digits, with no leading zero. */
  digits(length: Count): string;
  /** A balanced word of so many pairs of brackets. `kinds` is such as "()[]{}". */
  brackets(pairs: Count, kinds?: string): string;
  /**
   * One word of several values, such as 09:30. Numbers are padded with zeros to `width`. Inside `json`, have
   * `parts` return an array or an object: you get that, and the JSON has the word in its place.
   */
  joined<T>(separator: string, parts: () => T, rules?: { width?: number }): T;
  /**
   * A value that only plain code can build, such as an expression. Inside `json` it is the next whole value, so
   * a row cannot start with it. Outside, it is a string that is the rest of its line.
   */
  built<T>(make: (random: Random) => T, isLegal: (value: T) => boolean): T;

  /** Integers on the current line. */
  ints(count: Count, min: number, max: number, rules?: ValueRules): number[];
  distinct(count: Count, min: number, max: number): number[];
  /** So many of `items`, by default all, in any order. Each place in `items` is used at most once. */
  shuffled<const T extends string | number | boolean>(items: readonly T[], count?: Count): T[];
  /** The parent of each node of a tree on 1..nodes, on the current line. */
  parents(nodes: number, rules?: ParentRules): number[];
  endLine(): void;

  // Each of these ends its own lines.

  /** A range for `count` means rows up to the end of the input. `distinct` rows differ in some value. */
  rows<T>(count: Count, row: (index: number) => T, rules?: { distinct?: boolean }): T[];
  /** Rows of letters, or of integers in [min, max]. */
  grid(rows: Count, columns: Count, cells: string, rules: GridRules & { spaced: true }): string[][];
  grid(rows: Count, columns: Count, cells: string, rules?: GridRules): string[];
  grid(rows: Count, columns: Count, cells: readonly [number, number], rules?: GridRules): number[][];
  /** A line `u v` for each edge, on nodes 1..nodes. `rest` describes what follows, such as a weight. */
  graph(nodes: number, edges: Count, rules?: EdgeRules, rest?: () => unknown): number[][];
  /** A connected graph of nodes - 1 edges, in any order and either way round. */
  tree(nodes: number, rules?: EdgeRules, rest?: () => unknown): number[][];
  /** A line with T, in min..max, and then T tests. A `maxSum` on a size caps its total over them. */
  tests(min: number, max: number, test: (index: number) => void): void;
  /** Items up to `closing`, such as "0 0" or "-1", which ends its line. An item ends its own lines, if any. */
  until<T>(closing: string, count: Count, item: (index: number) => T): T[];
  /** A line that holds what `value` returns, as JSON: a function's argument, or a word such as [1,2,3]. */
  json<T>(value: () => T): T;
  /** First thing inside `json`: the length of its list or text, and if called again, of that list's items. */
  length(min: number, max: number, name?: string): number;

  /** Any other rule. Reading, it refuses the input. Making, it draws the row again, and then the whole input. */
  require(held: boolean, message?: string): void;
}
