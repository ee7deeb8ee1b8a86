// What a shape costs by the habits of statements: N counts something, sizes come in the order of their use,
// and x goes with y. The search cannot know these, since it works without names.
import { rangeOf, rangesIn } from "./formula.ts";
import { countersOf, countsOf, formsOf, itemsOf, repeatsOf } from "./shape.ts";
import { rangesOf, type Scaffold } from "./slots.ts";

const SIZE_NAME =
  /^([nmqthwrcve]|tc|rows?|col(umn)?s?|height|width|size|len(gth)?|count|cnt|tests?|cases|queries)$/i;
const WIDTH_NAME = /^(w|c|width|col(umn)?s?)$/i;
const TEXT_NAME = /^(s|str\w*|word|text|digits|bits)\d?$/i;
const PAIR_NAMES = /^(u v|l r|s e|a b|c d|i j|U V|L R|(\w*)[xX](\w*) \2[yY]\3|(\w+)1 \4[2])$/;

export function costOfHabits({ shape, slots }: Scaffold): number {
  const ranges = rangesOf(slots);
  const nameOf = (range = -1): string => slots[range]?.name ?? "";
  const [counters, uses] = [countersOf(shape), countsOf(shape).flatMap(rangesIn)];
  const bounding = ranges.flatMap(({ max }) => rangesIn(max));
  // Columns that have no bound yet may turn out to hold the nodes of a graph.
  if (
    slots.some(({ group, max }, at) => !max && at > 1 && group === shape[1] && group === slots[at - 1].group)
  )
    bounding.push(0);
  const idle = slots.filter(
    ({ measure, isMany }, range) => measure === "value" && !isMany && !bounding.includes(range),
  );
  const costs = [
    ...idle.map(({ name }) => (/^[nmqt]$/i.test(name) ? 2 : SIZE_NAME.test(name) ? 0.75 : 0)),
    // Above a square sample, "3 3" is likelier its two sides than one side and a value that happens to match.
    idle.length > 0 && uses.length > counters.length ? 1 : 0,
    ...counters.map(
      (range, at) => (SIZE_NAME.test(nameOf(range)) ? 0 : 0.5) + (range < counters[at - 1] ? 0.5 : 0),
    ),
    ...slots.map(({ name, measure, isMany, seen, max }) => {
      if (isMany && /^[nmq]$/i.test(name)) return 1;
      return max && measure === "letters" && TEXT_NAME.test(name) && seen[0]?.word.length > 2 ? -3.5 : 0;
    }),
    ...itemsOf(shape).map(({ count, range = -2 }) =>
      count && PAIR_NAMES.test(`${nameOf(range)} ${nameOf(range + 1)}`) ? 1 : 0,
    ),
    ...repeatsOf(shape).map(({ count, ...block }) => {
      const [[first, second] = [], otherForm] = formsOf(block);
      const [counter, top] = [nameOf(rangesIn(count)[0]), ranges[second?.range ?? -1]?.max];
      // Queries that hold no index may well be of several kinds, and pairs of indexes are often N - 1.
      if (otherForm) return /^q$/i.test(counter) && rangesIn(top).length === 0 ? -2.5 : 0;
      if (first && rangesIn(top).length > 0 && count === `$${rangesIn(top)[0]} - 1`) return -2;
      return WIDTH_NAME.test(nameOf(rangeOf(count))) ? 1 : 0;
    }),
  ];
  return costs.reduce((sum, cost) => sum + cost, 0);
}
