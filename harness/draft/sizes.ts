// Which ranges say how large an input is, and how large it may get in all. Ranges alone often allow a vast
// input, such as 10,000 cases of 200,000 values, where the statement has a further limit on the total.
import { combined, extentOf, isBig, rangeOf, rangesIn, type Formula } from "./formula.ts";
import type { Constant, Recipe } from "./recipe.ts";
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
} from "./shape.ts";

/** Cases with sizes up to this are taken to have no limit on their total. */
const SMALL_CASE = 100;
/** The same for the words and lists of single lines. */
const LONG_ROW = 10_000;
/** An input that could hold more values than the first is capped at about the second. */
const MOST_VALUES = 5_000_000;
const USUAL_VALUES = 1_000_000;
const UNCOUNTED_REPEATS = 100n;

/** Sizes stay small in small inputs, which a brute force needs, and are at their most in extreme ones. */
export function findSizes(recipe: Recipe): void {
  const { shape, habits, sizes } = recipe;
  const bounding = recipe.ranges.flatMap(({ max }) => rangesIn(max));
  const isSize = ({ range }: Item, outermost: boolean): boolean =>
    (bounding.includes(range!) ? /^[nmhwrc]$/i : /^n$/i).test(recipe.ranges[range!].name) &&
    (outermost || bounding.includes(range!)) &&
    !isBig({ range: range! }, recipe.ranges) &&
    extentOf({ range: range! }, recipe.ranges)[0] >= 0n &&
    recipe.most({ range: range! }) <= MOST_COUNTED;
  for (const range of countersOf(shape)) sizes.add(range);
  for (const habit of habits.values()) if (habit.kind === "graph") sizes.add(rangeOf(habit.nodes)!);
  for (const block of blocksOf(shape))
    for (const item of formsOf(block).flat()) {
      const isValue = item.kind === "integer" && item.count === undefined && block.kind === "line";
      if (isValue ? isSize(item, shape.includes(block)) : item.kind === "word" && item.length === undefined)
        sizes.add(item.range!);
    }
}

function constant(recipe: Recipe, name: string, value: bigint, meaning: Constant["meaning"]): Formula {
  const range = recipe.ranges.length;
  recipe.ranges = [...recipe.ranges, { name, min: value, max: value }];
  recipe.constants.push({ range, meaning });
  return { range };
}

/** The most values and characters in one pass through the block's lines. */
function weightOf(recipe: Recipe, block: Block): number {
  if (block.kind === "cases")
    return block.body.reduce(
      (sum, inner) =>
        sum + weightOf(recipe, inner) * (inner.kind === "line" ? 1 : recipe.most(inner.count ?? 1n)),
      0,
    );
  const weight = ({ kind, range, length, count = 1n }: Item): number =>
    recipe.most(count) * (kind === "word" ? recipe.most(length ?? { range: range! }) : 1);
  return Math.max(...formsOf(block).map((items) => items.reduce((sum, item) => sum + weight(item), 0)));
}

/** Caps what the sizes inside each repeat add up to, where the ranges alone would let that be vast. */
export function shareTotals(recipe: Recipe): void {
  const { shape, sizes, uncounted } = recipe;
  for (const block of repeatsOf(shape).toReversed()) {
    if (block.count === undefined) {
      const most = constant(
        recipe,
        "MOST_CASES",
        UNCOUNTED_REPEATS,
        (name) => `the number of cases is at most ${name}`,
      );
      uncounted.set(block, recipe.ranges.length);
      sizes.add(recipe.ranges.length);
      recipe.ranges = [...recipe.ranges, { name: "count", min: 1n, max: most }];
    }
    const count = block.count ?? { range: uncounted.get(block)! };
    const ownLines = block.kind === "cases" ? block.body.filter(({ kind }) => kind === "line") : [block];
    const own = itemsOf(ownLines).map(({ range = -1 }) => range);
    // A size that another of the same repeat bounds is capped along with that.
    const inner = own.filter(
      (range) => sizes.has(range) && !rangesIn(recipe.ranges[range].max).some((name) => own.includes(name)),
    );
    const weight = weightOf(recipe, block);
    if (inner.length > 0) shareAmong(recipe, block, count, inner, weight);
    else if (block.kind === "rows" && recipe.most(count) * weight > MOST_COUNTED)
      capGrid(recipe, block, count);
  }
}

function shareAmong(
  recipe: Recipe,
  block: Rows | Cases,
  count: Formula,
  inner: number[],
  weight: number,
): void {
  const isLarge = (range: number): boolean =>
    recipe.most({ range }) > (block.kind === "cases" ? SMALL_CASE : LONG_ROW);
  const isVast = recipe.most(count) * weight > MOST_VALUES;
  if (recipe.most(count) < 2 || !(isVast || (block.kind === "cases" && inner.some(isLarge)))) return;
  const counter = rangeOf(count);
  const uses = [...countsOf(recipe.shape), ...recipe.ranges.map(({ max }) => max)].flatMap(rangesIn);
  // A count that also sizes something else must stay large in the extreme inputs.
  const isOwn = counter !== undefined && uses.filter((range) => range === counter).length <= 1;
  const fullCases = inner.some(isLarge) ? 1 : Math.max(1, Math.floor(USUAL_VALUES / weight));
  for (const range of inner.some(isLarge) ? inner.filter(isLarge) : inner) {
    const { name, min, max } = recipe.ranges[range];
    const what = block.kind === "cases" ? "cases" : "lines";
    const total = constant(
      recipe,
      `TOTAL_${name.toUpperCase()}`,
      BigInt(fullCases * recipe.most(max)),
      (constant) => `${name} adds up to at most ${constant} over all ${what}`,
    );
    if (isOwn) {
      const least = extentOf(min, recipe.ranges)[0];
      const fitting = least > 1n ? combined(total, "/", least) : total;
      if (recipe.most(fitting) < recipe.most(count)) recipe.narrow(counter, "max", fitting);
      if (!recipe.sharers.has(counter))
        recipe.sharers.set(counter, combined(total, "/", BigInt(recipe.most(max))));
    }
    cap(recipe, range, total, count);
  }
}

/** Keeps `range` within its share of `total`, though never below its own least. */
function cap(recipe: Recipe, range: number, total: Formula, among: Formula): void {
  const { min } = recipe.ranges[range];
  const share = combined(
    total,
    "/",
    extentOf(among, recipe.ranges)[0] > 0n ? among : combined(among, "max", 1n),
  );
  const isEnough = Math.floor(recipe.most(total) / recipe.most(among)) >= recipe.most(min);
  recipe.narrow(range, "max", isEnough ? share : combined(min, "max", share));
}

function capGrid(recipe: Recipe, { forms: [[item]] }: Rows, count: Formula): void {
  const sides = [count, item.count ?? item.length].flatMap((side) => rangesIn(side).slice(0, 1));
  const [first, second] = sides.toSorted((a, b) => a - b);
  if (sides.length < 2 || first === second) return;
  const cells = Math.max(USUAL_VALUES, ...sides.map((range) => recipe.most({ range })));
  const product = `${recipe.ranges[first].name} × ${recipe.ranges[second].name}`;
  const total = constant(recipe, "MOST_CELLS", BigInt(cells), (name) => `${product} is at most ${name}`);
  recipe.sharers.set(first, BigInt(Math.floor(Math.sqrt(cells))));
  cap(recipe, second, total, { range: first });
}
