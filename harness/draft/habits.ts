// What the samples show beyond their ranges: a permutation, a tree, no self-loop, the letters of a word.
// A draft keeps to these habits, because an input that is stricter than the problem is still legal. It does
// not take a list for distinct or sorted on slight evidence, since ties and disorder are what find bugs.
import { combined, isBig, isSame, mostOf, namedBy, rangeOf, type Formula, type Range } from "./formula.ts";
import type { Sighting, Sightings } from "./match.ts";
import { isDistinct, pairHabit, type PairHabit } from "./pairs.ts";
import { blocksOf, countersOf, formsOf, type Block, type Item, type Shape } from "./shape.ts";

/** That of a pair is kept under its first item. */
export type Habit =
  | { kind: "letters"; alphabet: string; once: string }
  | { kind: "keywords"; words: string[] }
  | { kind: "permutation" | "parents" | "distinct" }
  | { kind: "sorted"; strictly: boolean }
  | { kind: "matrix"; symmetric: boolean; diagonal?: string }
  | PairHabit;

export type Habits = Map<Item, Habit>;

export function isOfPair(habit: Habit | undefined): habit is PairHabit {
  return habit?.kind === "interval" || habit?.kind === "apart" || isDrawnAtOnce(habit);
}

/** Whether the pairs of all the rows are drawn together, since they depend on each other. */
export function isDrawnAtOnce(habit: Habit | undefined): boolean {
  return habit?.kind === "graph" || habit?.kind === "points";
}

/** So many steps up in a row are unlikely to be chance. */
const SORTED_EVIDENCE = 6;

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

class Observer {
  readonly habits: Habits = new Map();
  private readonly ranges: readonly Range[];
  private readonly sightings: Sightings;
  /** A value that counts something is drawn as a size, and so is never half of a pair. */
  private readonly counters: number[];
  /** What has been counted so far, and which counts of nodes already have their edges. */
  private readonly listed: Formula[] = [];
  private readonly joined: Formula[] = [];

  constructor(ranges: readonly Range[], sightings: Sightings, counters: number[]) {
    this.ranges = ranges;
    this.counters = counters;
    this.sightings = sightings;
  }

  block(block: Block): void {
    for (const items of formsOf(block)) {
      const rowCount = block.kind === "rows" && block.forms.length === 1 ? block.count : undefined;
      for (let index = 0; index < items.length; index++) {
        const item = items[index];
        const pair = this.pair(block, items, index, rowCount);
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
    block: Block,
    items: Item[],
    index: number,
    rowCount: Formula | undefined,
  ): PairHabit | undefined {
    const { ranges, listed, joined, counters } = this;
    const two = items
      .slice(index, index + 2)
      .filter(
        ({ kind, count, range }) =>
          kind === "integer" &&
          count === undefined &&
          !counters.includes(range!) &&
          !isBig({ range: range! }, ranges),
      );
    if (two.length < 2) return undefined;
    const [firsts, seconds] = two.map((item) => this.sightings.get(item) ?? []);
    const first = two[0].range!;
    // The rows' pairs are drawn ahead of the rows, when no value of a row is known yet.
    const bounding = ranges.slice(first, first + 2).flatMap(namedBy);
    const needsItsRow = items.some(
      (item) =>
        isDrawnAtOnce(this.habits.get(item)) || (item.range! < first && bounding.includes(item.range!)),
    );
    const habit = pairHabit({
      ranges,
      first,
      sightings: [firsts, seconds],
      inRows: block.kind === "rows",
      rowCount: needsItsRow ? undefined : rowCount,
      listed,
      joined,
    });
    if (habit?.kind === "graph") joined.push(habit.nodes);
    return habit;
  }
}

export function habitsOf(shape: Shape, ranges: readonly Range[], sightings: Sightings): Habits {
  const observer = new Observer(ranges, sightings, countersOf(shape));
  for (const block of blocksOf(shape)) observer.block(block);
  return observer.habits;
}
