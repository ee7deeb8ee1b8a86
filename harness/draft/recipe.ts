// From the ranges that the user gave to those that a generator can draw from one after another and never be
// stuck: a simple graph has room for its edges, K = 1..N-1 has a value, and T cases share a total size.
import {
  combined,
  extentOf,
  isBig,
  isSame,
  mostOf,
  pairsOf,
  rangeOf,
  rangesIn,
  simplified,
  valueOf,
  type Formula,
  type Range,
} from "./formula.ts";
import type { Habit, Habits } from "./habits.ts";
import { isInteger } from "./match.ts";
import {
  MOST_COUNTED,
  blocksOf,
  countersOf,
  countsOf,
  formsOf,
  itemsOf,
  repeatsOf,
  type Block,
  type Cases,
  type Item,
  type Rows,
  type Shape,
} from "./shape.ts";

/** A figure that the draft had to choose. It stands at the top of the file, for the user to change. */
export interface Constant {
  range: number;
  /** Completes "The draft assumes that …". */
  meaning: (name: string) => string;
}

export interface Recipe {
  shape: Shape;
  habits: Habits;
  /** The user's ranges, narrowed, and then one for each constant. */
  ranges: readonly Range[];
  constants: Constant[];
  /** The ranges that say how large the input is. */
  sizes: Set<number>;
  /** The sizes whose lines or cases share a total, with their usual value in an extreme input. */
  sharers: Map<number, Formula>;
  /** A range of the draft's own for each block whose repeats no value counts. */
  uncounted: Map<Block, number>;
}

/** Cases with sizes up to this are taken to have no limit on their total. */
const SMALL_CASE = 100;
const LONG_ROW = 10_000;
const MOST_VALUES = 5_000_000;
const USUAL_VALUES = 1_000_000;
const UNCOUNTED_REPEATS = 100n;

class Planner {
  readonly recipe: Recipe;

  constructor(shape: Shape, ranges: readonly Range[], habits: Habits) {
    this.recipe = {
      shape,
      habits,
      ranges,
      constants: [],
      sizes: new Set(),
      sharers: new Map(),
      uncounted: new Map(),
    };
  }

  private get ranges(): readonly Range[] {
    return this.recipe.ranges;
  }

  private most(formula: Formula): number {
    return mostOf(formula, this.ranges);
  }

  private narrow(index: number, end: "min" | "max", bound: Formula): void {
    const range = this.ranges[index];
    this.recipe.ranges = this.ranges.with(index, {
      ...range,
      [end]: combined(range[end], end === "min" ? "max" : "min", bound),
    });
  }

  /** Narrows the last name in one side until `low` <= `high` holds, both when all is least and when all is most. */
  private require(low: Formula, high: Formula): void {
    for (const [end, side] of [
      ["min", high],
      ["max", low],
    ] as const) {
      const name = Math.max(...rangesIn(side));
      const corner = (value?: bigint): bigint[] =>
        this.ranges.reduce<bigint[]>(
          (known, range, index) => [
            ...known,
            (index === name ? value : undefined) ?? valueOf(range[end], known),
          ],
          [],
        );
      const holds = (value?: bigint): boolean => valueOf(low, corner(value)) <= valueOf(high, corner(value));
      if (name < 0 || holds()) continue;
      let [bad, good] = [corner()[name], extentOf({ range: name }, this.ranges)[end === "min" ? 1 : 0]];
      if (!holds(good)) continue;
      while (good - bad > 1n || bad - good > 1n) {
        const middle = (good + bad) / 2n;
        if (holds(middle)) good = middle;
        else bad = middle;
      }
      this.narrow(name, end, good);
    }
  }

  /** Makes room for every habit and count. */
  makeRoom(emptyWords: boolean): void {
    const { shape, habits } = this.recipe;
    const paired = new Set<number>();
    for (const block of blocksOf(shape))
      for (const item of formsOf(block).flat()) {
        const habit = habits.get(item);
        const rows = block.kind === "line" ? undefined : block.count;
        if (habit?.kind === "graph") this.roomForGraph(habit, rows!);
        if (habit?.kind === "points" && !this.roomForPoints(item, rows!)) habits.delete(item);
        if (habit?.kind === "letters" && habit.once)
          this.require(BigInt(habit.once.length), combined(rows!, "*", item.length!));
        if (item.kind === "word" && !emptyWords) this.require(1n, item.length ?? { range: item.range! });
        if (habit?.kind === "graph" || habit?.kind === "interval" || habit?.kind === "apart") {
          const gap = habit.kind === "interval" ? habit.gap : habit.kind === "apart" ? 1n : 0n;
          this.require(combined(this.ranges[item.range!].min, "+", gap), this.ranges[item.range! + 1].max);
          paired.add(item.range!).add(item.range! + 1);
        }
      }
    for (const count of countsOf(shape)) this.require(0n, count);
    for (const block of repeatsOf(shape)) this.avoidLastLine(block);
    for (let index = this.ranges.length - 1; index >= 0; index--)
      if (!paired.has(index)) this.require(this.ranges[index].min, this.ranges[index].max);
    this.recipe.ranges.forEach(({ name, min, max }, index) => {
      const [low, high] = [min, max].map((bound) => simplified(bound, this.ranges));
      this.recipe.ranges = this.ranges.with(index, { name, min: low, max: high });
    });
  }

  /** Drops the rules that the ranges could not always meet. */
  private roomForGraph({ nodes, rules }: Habit & { kind: "graph" }, edges: Formula): void {
    const spanning = combined(nodes, "-", 1n);
    const edgeRange = rangeOf(edges) ?? -1;
    const isFree = edgeRange > rangeOf(nodes)!;
    const isTied = isSame(edges, spanning) || isSame(edges, nodes);
    rules.connected &&= isTied || (isFree && this.most(edges) >= this.most(spanning));
    rules.repeats ||= !isTied && (!isFree || this.most(edges) > this.most(nodes) ** 2);
    if (isFree && rules.connected) this.narrow(edgeRange, "min", spanning);
    if (isFree && !rules.repeats) this.narrow(edgeRange, "max", pairsOf(nodes));
    if (rules.repeats) this.require(rules.loops ? 1n : 2n, nodes);
    else if (!isFree) this.require(edges, pairsOf(nodes));
  }

  /** Says whether the count of rows can be kept to the number of points that there are. */
  private roomForPoints({ range }: Item, count: Formula): boolean {
    const [width, height] = [range!, range! + 1].map((side) => {
      const { min, max } = this.ranges[side];
      return combined(combined(max, "-", min), "+", 1n);
    });
    const area = combined(width, "*", height);
    const counter = rangeOf(count) ?? -1;
    if (extentOf(area, this.ranges)[0] >= this.most(count)) return true;
    if (counter < 0 || rangesIn(area).some((name) => name >= counter)) return false;
    this.narrow(counter, "max", area);
    return true;
  }

  /** No case may look like the line that ends the input. */
  private avoidLastLine(block: Rows | Cases): void {
    const [items] = blocksOf([block]).flatMap(formsOf);
    block.lastLine?.split(" ").forEach((word, index) => {
      const item = items.at(index);
      if (item?.range === undefined || item.length !== undefined) return;
      const habit = this.recipe.habits.get(item);
      if (
        habit?.kind === "letters"
          ? !Array.from(word).every((letter) => habit.alphabet.includes(letter))
          : !isInteger(word)
      )
        return;
      const [least, most] = extentOf({ range: item.range! }, this.ranges);
      const closing = BigInt(item.kind === "word" ? word.length : word);
      if ((closing === least || (index === 0 && closing > least)) && closing < most)
        this.narrow(item.range!, "min", closing + 1n);
    });
  }

  findSizes(): void {
    const { shape, habits, sizes } = this.recipe;
    const bounding = this.ranges.flatMap(({ max }) => rangesIn(max));
    const isSize = ({ range }: Item, outermost: boolean): boolean =>
      (bounding.includes(range!) ? /^[nmhwrc]$/i : /^n$/i).test(this.ranges[range!].name) &&
      (outermost || bounding.includes(range!)) &&
      !isBig({ range: range! }, this.ranges) &&
      extentOf({ range: range! }, this.ranges)[0] >= 0n &&
      this.most({ range: range! }) <= MOST_COUNTED;
    for (const range of countersOf(shape)) sizes.add(range);
    for (const habit of habits.values()) if (habit.kind === "graph") sizes.add(rangeOf(habit.nodes)!);
    for (const block of blocksOf(shape))
      for (const item of formsOf(block).flat()) {
        const isValue = item.kind === "integer" && item.count === undefined && block.kind === "line";
        if (isValue ? isSize(item, shape.includes(block)) : item.kind === "word" && item.length === undefined)
          sizes.add(item.range!);
      }
  }

  private constant(name: string, value: bigint, meaning: Constant["meaning"]): Formula {
    const range = this.ranges.length;
    this.recipe.ranges = [...this.ranges, { name, min: value, max: value }];
    this.recipe.constants.push({ range, meaning });
    return { range };
  }

  /** The most values and characters in one pass through the block's lines. */
  private weightOf(block: Block): number {
    if (block.kind === "cases")
      return block.body.reduce(
        (sum, inner) =>
          sum + this.weightOf(inner) * (inner.kind === "line" ? 1 : this.most(inner.count ?? 1n)),
        0,
      );
    const weight = ({ kind, range, length, count = 1n }: Item): number =>
      this.most(count) * (kind === "word" ? this.most(length ?? { range: range! }) : 1);
    return Math.max(...formsOf(block).map((items) => items.reduce((sum, item) => sum + weight(item), 0)));
  }

  /** Caps what the sizes inside each repeat add up to, where the ranges alone would let that be vast. */
  shareTotals(): void {
    const { shape, sizes, uncounted } = this.recipe;
    for (const block of repeatsOf(shape).toReversed()) {
      if (block.count === undefined) {
        const most = this.constant(
          "MOST_CASES",
          UNCOUNTED_REPEATS,
          (name) => `the number of cases is at most ${name}`,
        );
        uncounted.set(block, this.ranges.length);
        sizes.add(this.ranges.length);
        this.recipe.ranges = [...this.ranges, { name: "count", min: 1n, max: most }];
      }
      const count = block.count ?? { range: uncounted.get(block)! };
      const ownLines = block.kind === "cases" ? block.body.filter(({ kind }) => kind === "line") : [block];
      const inner = itemsOf(ownLines).flatMap(({ range = -1 }) =>
        sizes.has(range) && typeof this.ranges[range].max === "bigint" ? [range] : [],
      );
      const weight = this.weightOf(block);
      if (inner.length > 0) this.shareAmong(block, count, inner, weight);
      else if (block.kind === "rows" && this.most(count) * weight > MOST_COUNTED) this.capGrid(block, count);
    }
  }

  private shareAmong(block: Rows | Cases, count: Formula, inner: number[], weight: number): void {
    const isLarge = (range: number): boolean =>
      this.most({ range }) > (block.kind === "cases" ? SMALL_CASE : LONG_ROW);
    const isVast = this.most(count) * weight > MOST_VALUES;
    if (this.most(count) < 2 || !(isVast || (block.kind === "cases" && inner.some(isLarge)))) return;
    const counter = rangeOf(count);
    const uses = [...countsOf(this.recipe.shape), ...this.ranges.map(({ max }) => max)].flatMap(rangesIn);
    // A count that also sizes something else must stay large in the extreme inputs.
    const isOwn = counter !== undefined && uses.filter((range) => range === counter).length <= 1;
    const fullCases = inner.some(isLarge) ? 1 : Math.max(1, Math.floor(USUAL_VALUES / weight));
    for (const range of inner.some(isLarge) ? inner.filter(isLarge) : inner) {
      const { name, min, max } = this.ranges[range];
      const what = block.kind === "cases" ? "cases" : "lines";
      const total = this.constant(
        `TOTAL_${name.toUpperCase()}`,
        BigInt(fullCases * this.most(max)),
        (constant) => `${name} adds up to at most ${constant} over all ${what}`,
      );
      if (isOwn) {
        const least = extentOf(min, this.ranges)[0];
        const fitting = least > 1n ? combined(total, "/", least) : total;
        if (this.most(fitting) < this.most(count)) this.narrow(counter, "max", fitting);
        if (!this.recipe.sharers.has(counter)) this.recipe.sharers.set(counter, combined(total, "/", max));
      }
      this.cap(range, total, count);
    }
  }

  /** Keeps `range` within its share of `total`, though never below its own least. */
  private cap(range: number, total: Formula, among: Formula): void {
    const { min } = this.ranges[range];
    const share = combined(
      total,
      "/",
      extentOf(among, this.ranges)[0] > 0n ? among : combined(among, "max", 1n),
    );
    const isEnough = Math.floor(this.most(total) / this.most(among)) >= this.most(min);
    this.narrow(range, "max", isEnough ? share : combined(min, "max", share));
  }

  private capGrid({ forms: [[item]] }: Rows, count: Formula): void {
    const sides = [rangeOf(count), rangeOf(item.count ?? item.length)].filter((side) => side !== undefined);
    const [first, second] = sides.toSorted((a, b) => a - b);
    if (sides.length < 2 || first === second) return;
    const cells = Math.max(USUAL_VALUES, ...sides.map((range) => this.most({ range })));
    const product = `${this.ranges[first].name} × ${this.ranges[second].name}`;
    const total = this.constant("MOST_CELLS", BigInt(cells), (name) => `${product} is at most ${name}`);
    this.recipe.sharers.set(first, BigInt(Math.floor(Math.sqrt(cells))));
    this.cap(second, total, { range: first });
  }
}

/** `emptyWords` says whether a word of no letters can be written at all. */
export function recipeFor(
  shape: Shape,
  ranges: readonly Range[],
  habits: Habits,
  emptyWords: boolean,
): Recipe {
  const planner = new Planner(shape, ranges, habits);
  planner.makeRoom(emptyWords);
  planner.findSizes();
  planner.shareTotals();
  return planner.recipe;
}
