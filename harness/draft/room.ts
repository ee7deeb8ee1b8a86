// Narrows the user's ranges until a generator can draw from them one after another and never be stuck: a
// simple graph has room for its edges, K = 1..N-1 has a value, and no case looks like the closing line.
import {
  combined,
  extentOf,
  isSame,
  offsetIn,
  pairsOf,
  rangeOf,
  rangesIn,
  simplified,
  valueOf,
  type Formula,
} from "./formula.ts";
import { isInteger } from "./match.ts";
import type { GraphHabit } from "./pairs.ts";
import type { Recipe } from "./recipe.ts";
import {
  blocksOf,
  countsOf,
  formsOf,
  itemsOf,
  repeatsOf,
  type Cases,
  type Item,
  type Rows,
} from "./shape.ts";

/** Narrows the last name in one side until `low` <= `high` holds, both when all is least and when all is most. */
function ensure(recipe: Recipe, low: Formula, high: Formula): void {
  for (const [end, side] of [
    ["min", high],
    ["max", low],
  ] as const) {
    const name = Math.max(-1, ...rangesIn(side));
    const corner = (value?: bigint): bigint[] =>
      recipe.ranges.reduce<bigint[]>(
        (known, range, index) => [
          ...known,
          (index === name ? value : undefined) ?? valueOf(range[end], known),
        ],
        [],
      );
    const holds = (value?: bigint): boolean => valueOf(low, corner(value)) <= valueOf(high, corner(value));
    if (name < 0 || holds()) continue;
    let [bad, good] = [corner()[name], extentOf({ range: name }, recipe.ranges)[end === "min" ? 1 : 0]];
    if (!holds(good)) continue;
    while (good - bad > 1n || bad - good > 1n) {
      const middle = (good + bad) / 2n;
      if (holds(middle)) good = middle;
      else bad = middle;
    }
    recipe.narrow(name, end, good);
  }
}

/** In u=d+1..c, nothing else keeps d below c. Of two such names, the later gives way. */
function keepInOrder(recipe: Recipe, low: Formula, high: Formula, paired: ReadonlySet<number>): void {
  const [lower, upper] = [low, high].map(offsetIn);
  const [from, to] = [rangeOf(lower.base), rangeOf(upper.base)];
  if (from === undefined || to === undefined || from === to || paired.has(Math.max(from, to))) return;
  const isTied =
    rangesIn(recipe.ranges[from].max).includes(to) || rangesIn(recipe.ranges[to].min).includes(from);
  if (isTied || extentOf(low, recipe.ranges)[1] <= extentOf(high, recipe.ranges)[0]) return;
  if (from > to) recipe.narrow(from, "max", combined(high, "-", lower.offset));
  else recipe.narrow(to, "min", combined(low, "-", upper.offset));
}

/** Leaves each range a value, from the last to the first. Those in `paired` have their room already. */
function roomForValues(recipe: Recipe, paired: Set<number>): void {
  const { shape, habits, ranges: before } = recipe;
  for (let index = recipe.ranges.length - 1; index >= 0; index--) {
    const { min, max } = recipe.ranges[index];
    // An interval has one lower bound. If a later range has raised its end's, as P=2..B may, the two go apart.
    const start = itemsOf(shape).find(({ range }) => range === index - 1)!;
    if (
      habits.get(start)?.kind === "interval" &&
      min !== before[index].min &&
      rangesIn(min).includes(index - 1)
    ) {
      habits.delete(start);
      for (const range of [index - 1, index]) paired.delete(range);
    }
    if (paired.has(index)) continue;
    keepInOrder(recipe, min, max, paired);
    ensure(recipe, min, max);
  }
}

/** `emptyWords` says whether a word of no letters can be written at all. */
export function makeRoom(recipe: Recipe, emptyWords: boolean): void {
  const { shape, habits } = recipe;
  const paired = new Set<number>();
  for (const block of blocksOf(shape))
    for (const item of formsOf(block).flat()) {
      const habit = habits.get(item);
      const rows = block.kind === "line" ? undefined : block.count;
      if (habit?.kind === "graph") roomForGraph(recipe, habit, rows!);
      if (habit?.kind === "points" && !roomForPoints(recipe, item, rows!)) habits.delete(item);
      if (habit?.kind === "letters" && habit.once)
        ensure(recipe, BigInt(habit.once.length), combined(rows!, "*", item.length!));
      if (item.kind === "word" && !emptyWords) ensure(recipe, 1n, item.length ?? { range: item.range! });
      if (habit?.kind === "graph" || habit?.kind === "interval" || habit?.kind === "apart") {
        const gap = habit.kind === "interval" ? habit.gap : habit.kind === "apart" ? 1n : 0n;
        ensure(
          recipe,
          combined(recipe.ranges[item.range!].min, "+", gap),
          recipe.ranges[item.range! + 1].max,
        );
        paired.add(item.range!).add(item.range! + 1);
      }
    }
  for (const count of countsOf(shape)) ensure(recipe, 0n, count);
  for (const block of repeatsOf(shape)) avoidLastLine(recipe, block);
  roomForValues(recipe, paired);
  recipe.ranges.forEach(({ name, min, max }, index) => {
    const [low, high] = [min, max].map((bound) => simplified(bound, recipe.ranges));
    recipe.ranges = recipe.ranges.with(index, { name, min: low, max: high });
  });
}

/** Drops the rules that the ranges could not always meet. */
function roomForGraph(recipe: Recipe, { nodes, rules }: GraphHabit, edges: Formula): void {
  const spanning = combined(nodes, "-", 1n);
  const edgeRange = rangeOf(edges) ?? -1;
  const isFree = edgeRange > rangeOf(nodes)!;
  const isTied = isSame(edges, spanning) || isSame(edges, nodes);
  rules.connected &&= isTied || (isFree && recipe.most(edges) >= recipe.most(spanning));
  rules.repeats ||= !isTied && (!isFree || recipe.most(edges) > recipe.most(nodes) ** 2);
  if (isFree && rules.connected) recipe.narrow(edgeRange, "min", spanning);
  if (isFree && !rules.repeats) recipe.narrow(edgeRange, "max", pairsOf(nodes));
  if (rules.repeats) ensure(recipe, rules.loops ? 1n : 2n, nodes);
  else if (isSame(edges, nodes)) ensure(recipe, 3n, nodes);
  else if (!isFree) ensure(recipe, edges, pairsOf(nodes));
}

/** Says whether the count of rows can be kept to the number of points that there are. */
function roomForPoints(recipe: Recipe, { range }: Item, count: Formula): boolean {
  const [width, height] = [range!, range! + 1].map((side) => {
    const { min, max } = recipe.ranges[side];
    return combined(combined(max, "-", min), "+", 1n);
  });
  const area = combined(width, "*", height);
  const counter = rangeOf(count) ?? -1;
  if (extentOf(area, recipe.ranges)[0] >= recipe.most(count)) return true;
  if (counter < 0 || rangesIn(area).some((name) => name >= counter)) return false;
  recipe.narrow(counter, "max", area);
  return true;
}

/** No case may look like the line that ends the input. */
function avoidLastLine(recipe: Recipe, block: Rows | Cases): void {
  const [items] = blocksOf([block]).flatMap(formsOf);
  block.lastLine?.split(" ").forEach((word, index) => {
    const item = items.at(index);
    if (item?.range === undefined || item.length !== undefined) return;
    const habit = recipe.habits.get(item);
    const isPossible =
      habit?.kind === "letters"
        ? Array.from(word).every((letter) => habit.alphabet.includes(letter))
        : isInteger(word);
    if (!isPossible) return;
    const [least, most] = extentOf({ range: item.range! }, recipe.ranges);
    const closing = BigInt(item.kind === "word" ? word.length : word);
    if ((closing === least || (index === 0 && closing > least)) && closing < most)
      recipe.narrow(item.range!, "min", closing + 1n);
    else if (closing === most && closing > least) recipe.narrow(item.range!, "max", closing - 1n);
  });
}
