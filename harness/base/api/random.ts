/** Seeded choices. Take every choice from here, never from Math.random, so that `stress` can shrink it. */
export interface Random {
  /** An integer in min..max, both included. */
  int(min: number, max: number): number;
  /** Like `int`, for a range that passes 2^53. */
  bigint(min: bigint | number, max: bigint | number): bigint;
  /** A size: `max` in extreme and large inputs, and in small ones at most `small`, by default min + 9. */
  size(min: number, max: number, small?: number): number;
  /** How many test cases or rows share a total size: `usual` in extreme inputs, but `max` in one of them. */
  count(min: number, max: number, usual?: number): number;
  /** Two integers in min..max, the second at least `gap` above the first. */
  interval(min: number, max: number, gap?: number): [number, number];
  /** One of the options. Put the simplest first. */
  pick<T>(options: ArrayLike<T>): T;
  array<T>(length: number, item: (index: number) => T): T[];
  /** Like `array`, but the values chosen for the items rise or fall together in those extreme inputs. */
  rows<T>(length: number, item: (index: number) => T): T[];
  ints(length: number, min: number, max: number): number[];
  /** Integers in min..max, no two alike. */
  distinct(length: number, min: number, max: number): number[];
  /** Pairs [x, y], no two alike, each within its [min, max]. */
  points(length: number, x: [number, number], y: [number, number]): [number, number][];
  /** 1..length in some order. */
  permutation(length: number): number[];
  /** A string over `alphabet`, a to z by default. */
  string(length: number, alphabet?: string): string;
  grid<T>(rows: number, columns: number, cell: (row: number, column: number) => T): T[][];
  /** The rows of a map over `alphabet`, open ground first. Each letter of `once` is in exactly one cell. */
  maze(rows: number, columns: number, alphabet: string, once?: string): string[];
  /** The [parent, child] edges of a tree on nodes 1..nodes, rooted at 1. */
  tree(nodes: number): [number, number][];
  /** The edges of a graph on nodes 1..nodes. Extreme ones are random, or built on a path or a star. */
  graph(nodes: number, edges: number, rules?: GraphRules): [number, number][];
}

/** By default a graph has no self-loop and joins no two nodes twice. */
export interface GraphRules {
  /** With nodes - 1 edges, this makes a tree. */
  connected?: boolean;
  /** Read as arrows, the edges form no cycle, and in a connected graph they lead from node 1 to all. */
  acyclic?: boolean;
  /** Each edge has its lower node first. */
  ordered?: boolean;
  loops?: boolean;
  repeats?: boolean;
  /** Numbers the nodes from 0. */
  fromZero?: boolean;
}
