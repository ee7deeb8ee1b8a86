// What the samples show beyond their ranges: a permutation, a tree, no self-loop, the letters of a word.
// A draft keeps to these habits, because an input that is stricter than the problem is still legal. It does
// not take a list for distinct or sorted on slight evidence, since ties and disorder are what find bugs.
import type { GraphRules } from "../api/cases.ts";
import {
  combined,
  isBig,
  isSame,
  mostOf,
  rangeOf,
  rangesIn,
  valueOf,
  type Formula,
  type Range,
} from "./formula.ts";
import type { Sighting, Sightings } from "./match.ts";
import { MOST_COUNTED, blocksOf, formsOf, type Block, type Item, type Shape } from "./shape.ts";

/** Those of a pair, `graph`, `points`, `interval` and `apart`, are kept under its first item. */
export type Habit =
  | { kind: "letters"; alphabet: string; once: string }
  | { kind: "keywords"; words: string[] }
  | { kind: "permutation" | "parents" | "distinct" }
  | { kind: "sorted"; strictly: boolean }
  | { kind: "matrix"; symmetric: boolean; diagonal?: string }
  | { kind: "graph"; nodes: Formula; rules: GraphRules }
  | { kind: "interval"; gap: bigint }
  | { kind: "points" | "apart" };

export type Habits = Map<Item, Habit>;

export function isOfPair(habit: Habit | undefined): boolean {
  return ["graph", "points", "interval", "apart"].includes(habit?.kind ?? "");
}

type Pair = [number, number];

const INTERVAL_NAMES = /^(l r|lo hi|i j|s e|left right|start end|begin end|from to|low high)$/i;
const EDGE_NAMES = /^u v$/i;
const POINT_NAMES = /^(\w*x\d? \w*y\d?|y\d? x\d?|r\d? c\d?|row col\w*)$/i;
/** So many steps up in a row are unlikely to be chance. */
const SORTED_EVIDENCE = 6;

function isDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

function lettersIn(sightings: Sighting[], isGrid: boolean): Habit {
  const texts = sightings.map(({ rows }) => Array.from(rows.flat().join("")));
  // Open ground comes first, as the simplest cell.
  const letters = [...new Set(texts.flat())].toSorted((a, b) =>
    a === "." ? -1 : b === "." ? 1 : a < b ? -1 : 1,
  );
  const marks = letters.filter(
    (letter) =>
      !"#.01".includes(letter) &&
      texts.every((text) => text.includes(letter) && text.indexOf(letter) === text.lastIndexOf(letter)),
  );
  const ground = letters.filter((letter) => !marks.includes(letter));
  const isMaze =
    isGrid &&
    marks.length <= 3 &&
    ground.length > 0 &&
    ground.length <= 4 &&
    texts.some((text) => text.length >= 3 * marks.length);
  return {
    kind: "letters",
    alphabet: (isMaze ? ground : letters).join("") || "a",
    once: isMaze ? marks.join("") : "",
  };
}

function listHabit(
  lists: number[][],
  count: Formula,
  { min, max }: Range,
  ranges: readonly Range[],
): Habit | undefined {
  const longest = Math.max(...lists.map((list) => list.length));
  if (longest > 1 && (min === 0n || min === 1n)) {
    const top = combined(count, "-", 1n - min);
    const spansCount =
      isSame(max, top) || (typeof count !== "bigint" && longest > 2 && Number(max) === mostOf(top, ranges));
    if (
      spansCount &&
      lists.every((list) => isDistinct(list) && list.every((value) => value < list.length + Number(min)))
    )
      return { kind: "permutation" };
    const ofNodes =
      min === 1n &&
      (isSame(max, combined(count, "+", 1n)) || (isSame(max, count) && rangeOf(count) === undefined));
    if (
      ofNodes &&
      typeof count !== "bigint" &&
      lists.every((list) => list.every((parent, index) => parent <= index + 1))
    )
      return { kind: "parents" };
  }
  // K of the N things, where K is at most N, are seldom chosen twice.
  const counter = ranges.at(rangeOf(count) ?? Infinity);
  const isChoice =
    longest > 1 &&
    min === 1n &&
    typeof max !== "bigint" &&
    isSame(counter?.max, max) &&
    lists.every(isDistinct);
  const steps = lists.map((list) => list.slice(1).map((value, index) => value - list[index]));
  // A list like 1 2 3 4 5 shows only what was easy to type.
  const telling = steps
    .filter((each) => new Set(each).size > 1)
    .flat()
    .filter((step) => step > 0);
  if (telling.length < SORTED_EVIDENCE || steps.flat().some((step) => step < 0))
    return isChoice ? { kind: "distinct" } : undefined;
  const roomy = typeof min === "bigint" && typeof max === "bigint" && max - min + 1n >= mostOf(count, ranges);
  return { kind: "sorted", strictly: (roomy || isChoice) && !steps.flat().includes(0) };
}

function matrixHabit(sightings: Sighting[]): Habit | undefined {
  const matrices = sightings.map(({ rows }) => rows);
  const cells = (wanted: (row: number, column: number) => boolean): Set<string> =>
    new Set(matrices.flatMap((rows) => rows.flatMap((row, i) => row.filter((_, j) => wanted(i, j)))));
  const [diagonals, others] = [cells((i, j) => i === j), cells((i, j) => i !== j)];
  if (matrices.every((rows) => rows.length < 3) || others.size < 2) return undefined;
  const symmetric = matrices.every((rows) =>
    rows.every((row, i) => row.every((cell, j) => cell === rows[j][i])),
  );
  const diagonal = diagonals.size === 1 && (symmetric || diagonals.has("0")) ? [...diagonals][0] : undefined;
  return symmetric || diagonal ? { kind: "matrix", symmetric, diagonal } : undefined;
}

function isConnected(nodes: number, edges: Pair[]): boolean {
  const leaders = new Map<number, number>();
  const find = (node: number): number => {
    let leader = node;
    while (leaders.has(leader)) leader = leaders.get(leader)!;
    if (leader !== node) leaders.set(node, leader);
    return leader;
  };
  for (const [u, v] of edges) if (find(u) !== find(v)) leaders.set(find(v), find(u));
  return leaders.size === nodes - 1;
}

function isAcyclic(edges: Pair[]): boolean {
  const [incoming, outgoing] = [new Map<number, number>(), new Map<number, number[]>()];
  for (const [u, v] of edges) {
    incoming.set(v, (incoming.get(v) ?? 0) + 1);
    (outgoing.get(u) ?? outgoing.set(u, []).get(u)!).push(v);
  }
  const free = [...outgoing.keys()].filter((node) => !incoming.has(node));
  for (const node of free)
    for (const next of outgoing.get(node) ?? [])
      if (incoming.set(next, incoming.get(next)! - 1).get(next) === 0) free.push(next);
  return [...incoming.values()].every((left) => left === 0);
}

function graphRules(graphs: { nodes: number; edges: Pair[] }[], isTreeSized: boolean): GraphRules {
  const all = (holds: (edges: Pair[], nodes: number) => boolean): boolean =>
    graphs.every(({ edges, nodes }) => holds(edges, nodes));
  const connected = all((edges, nodes) => isConnected(nodes, edges));
  const ordered = all((edges) => edges.every(([u, v]) => u < v));
  const pointsDown = (edges: Pair[]): boolean => isDistinct(edges.map(([, child]) => child));
  return {
    connected,
    ordered,
    acyclic: !ordered && all(connected && isTreeSized ? pointsDown : isAcyclic),
    loops: !all((edges) => edges.every(([u, v]) => u !== v)),
    repeats: !all((edges) => isDistinct(edges.map(String))),
  };
}

class Observer {
  readonly habits: Habits = new Map();
  private readonly ranges: readonly Range[];
  private readonly sightings: Sightings;
  /** What has been counted so far, and which counts of nodes already have their edges. */
  private readonly listed: Formula[] = [];
  private readonly joined: Formula[] = [];

  constructor(ranges: readonly Range[], sightings: Sightings) {
    this.ranges = ranges;
    this.sightings = sightings;
  }

  block(block: Block): void {
    for (const items of formsOf(block)) {
      const rowCount = block.kind === "rows" && block.forms.length === 1 ? block.count : undefined;
      for (let index = 0; index < items.length; index++) {
        const item = items[index];
        // Only one pair of a row is drawn for all the rows at once.
        const isSpoken = items.some((other) => /graph|points/.test(this.habits.get(other)?.kind ?? ""));
        const pair = this.pair(
          item,
          items[index + 1],
          block.kind === "rows",
          isSpoken ? undefined : rowCount,
        );
        const habit = pair ?? this.single(item, items.length === 1 ? rowCount : undefined);
        if (habit) this.habits.set(item, habit);
        if (pair) index++;
      }
    }
  }

  /** `rowCount` is given if the item is all that its rows hold. */
  private single(item: Item, rowCount: Formula | undefined): Habit | undefined {
    const sightings = this.sightings.get(item) ?? [];
    const count = item.count ?? rowCount;
    const length = item.length ?? (item.kind === "word" ? { range: item.range! } : count);
    if (length !== undefined) this.listed.push(length);
    if (item.kind === "keyword")
      return { kind: "keywords", words: [...new Set(sightings.flatMap(({ rows }) => rows.flat()))] };
    if (item.kind === "word")
      return lettersIn(
        sightings,
        rowCount !== undefined && item.length !== undefined && item.count === undefined,
      );
    if (item.kind === "tag" || count === undefined || isBig({ range: item.range! }, this.ranges))
      return undefined;
    const lists = sightings.flatMap(({ rows }) => (item.count === undefined ? [rows.flat()] : rows));
    const habit = listHabit(
      lists.map((list) => list.map(Number)),
      count,
      this.ranges[item.range!],
      this.ranges,
    );
    const isMatrix = item.count !== undefined && rowCount !== undefined;
    if (!isMatrix || habit?.kind === "permutation") return habit;
    return isSame(item.count, rowCount) ? matrixHabit(sightings) : undefined;
  }

  private pair(
    first: Item,
    second: Item | undefined,
    inRows: boolean,
    rowCount?: Formula,
  ): Habit | undefined {
    if (![first, second].every((item) => item?.kind === "integer" && item.count === undefined))
      return undefined;
    const [a, b] = [this.ranges[first.range!], this.ranges[second!.range!]];
    const gap = [0n, 1n].find((each) => isSame(b.min, combined({ range: first.range! }, "+", each)));
    const alike =
      (gap !== undefined || isSame(a.min, b.min)) &&
      [0n, gap ?? 0n].some((less) => isSame(a.max, combined(b.max, "-", less)));
    if ([first, second!].some(({ range }) => isBig({ range: range! }, this.ranges))) return undefined;

    const seconds = this.sightings.get(second!) ?? [];
    const runs = (this.sightings.get(first) ?? []).map(({ rows, known }, run) => ({
      known,
      edges: rows.map(([u], row): Pair => [Number(u), Number(seconds[run].rows[row][0])]),
    }));
    const pairs = runs.flatMap(({ edges }) => edges);
    const names = `${a.name} ${b.name}`;
    const arePoints =
      POINT_NAMES.test(names) &&
      rowCount !== undefined &&
      pairs.length > 1 &&
      runs.every(({ edges }) => isDistinct(edges.map(String))) &&
      ![b.min, b.max].flatMap(rangesIn).includes(first.range!);
    const points: Habit | undefined = arePoints ? { kind: "points" } : undefined;
    if (!alike) return points;
    const rising = pairs.every(([u, v]) => u <= v);
    const apart = pairs.every(([u, v]) => u !== v);
    const nodes = a.min === 0n || a.min === 1n ? combined(b.max, "+", 1n - a.min) : undefined;
    const isIndex = rangeOf(nodes) !== undefined;
    const isAmong = (counts: Formula[]): boolean => counts.some((count) => isSame(count, nodes));
    const isTreeSized = isIndex && isSame(rowCount, combined(nodes!, "-", 1n));
    const isSpan =
      rising && (INTERVAL_NAMES.test(names) || (isAmong(this.listed) && !EDGE_NAMES.test(names)));
    const mayBeEdges =
      isIndex &&
      rowCount !== undefined &&
      gap !== 0n &&
      !isAmong(this.joined) &&
      mostOf(nodes!, this.ranges) <= MOST_COUNTED;
    if (mayBeEdges) {
      const graphs = runs.map(({ edges, known }) => ({ edges, nodes: Number(valueOf(nodes!, known)) }));
      const rules = { ...graphRules(graphs, isTreeSized), fromZero: a.min === 0n };
      if (
        (isTreeSized && rules.connected && !INTERVAL_NAMES.test(names)) ||
        !(isSpan || POINT_NAMES.test(names))
      ) {
        this.joined.push(nodes!);
        return { kind: "graph", nodes: nodes!, rules };
      }
    }
    if (gap !== undefined) return { kind: "interval", gap };
    if (POINT_NAMES.test(names)) return points;
    if (rising && INTERVAL_NAMES.test(names)) return { kind: "interval", gap: 0n };
    if (rising && pairs.length >= 3 && (inRows || isIndex)) return { kind: "interval", gap: apart ? 1n : 0n };
    if (isSpan && isIndex) return { kind: "interval", gap: 0n };
    return isIndex && apart && isAmong(this.joined.concat(this.listed)) ? { kind: "apart" } : undefined;
  }
}

export function habitsOf(shape: Shape, ranges: readonly Range[], sightings: Sightings): Habits {
  const observer = new Observer(ranges, sightings);
  for (const block of blocksOf(shape)) observer.block(block);
  return observer.habits;
}
