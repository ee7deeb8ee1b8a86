// The ways to read one line, for search.ts. Each way spends some of the ranges, and has a cost for whatever
// in it is unusual in problems. The costs were tuned on public problems; only their order matters much.
import {
  combined,
  extentOf,
  mostOf,
  namedBy,
  pairsOf,
  rangesIn,
  valueOf,
  type Formula,
  type Range,
} from "./formula.ts";
import { Matcher, isInteger, lengthOf } from "./match.ts";
import { MOST_COUNTED, type Item } from "./shape.ts";

/** What has been spent and learned on the way to a point in the shape. */
export interface Progress {
  cost: number;
  /** The first range not yet spent. */
  next: number;
  /** The ranges of single values, which a later bound may name. */
  visible: number[];
  /** Those of them that are integers, which may also count. */
  counters: number[];
}

/** Words from a sample, with the latest value of each range there. */
export interface Example {
  words: string[];
  known: bigint[];
}

type Count = [count: Formula, cost: number];

export const COST = {
  /** With no ranges given, fewer are likelier. */
  unnamedRange: 1,
  /** A count that is never above 1, and so is hardly seen to count. */
  unseenCount: 1.25,
  /** A count that no value gives. */
  fixed: 3.5,
  listAfterItsCount: 1,
  listAfterOthers: 2,
  word: 0.5,
  unrangedWord: 0.25,
  digitsAsWord: 0.5,
  twoDigitsAsWord: 2,
  letter: 0.75,
  keyword: 2,
};
const MOST_STEPS = 40_000;
const WORDS_A_STEP = 50;
const DECIMAL_POINT = /^[-+]?\d*\.\d+$/;
const TEXT_NAME = /^(s|str\w*|word|text|digits|bits)\d?$/i;
/** The digits of the largest 64-bit integers. */
const LONGEST_NUMBER = 19;

export function costing<T extends Progress>(progress: T, cost: number): T {
  return { ...progress, cost: progress.cost + cost };
}

function countsFrom(names: Formula[]): Count[] {
  return names.flatMap((n, index): Count[] => [
    [n, 0],
    [combined(n, "-", 1n), 1],
    [combined(n, "+", 1n), 2],
    [combined(2n, "*", n), 2],
    [combined(combined(2n, "*", n), "-", 1n), 3],
    [combined(2n, "^", n), 3],
    [combined(combined(2n, "^", n), "-", 1n), 3.25],
    [combined(n, "*", n), 3],
    [pairsOf(n), 3.25],
    ...names.slice(Math.max(0, index - 2), index).flatMap((m): Count[] => [
      [combined(m, "+", n), 2.5],
      [combined(m, "*", n), 2.5],
    ]),
  ]);
}

export class LineSearch {
  readonly ranges: readonly Range[] | undefined;
  readonly matcher: Matcher;
  /** The most that a shape may cost. */
  budget = 0;
  private readonly knownCounts = new Map<string, Count[]>();
  private steps = 0;

  constructor(ranges: readonly Range[] | undefined) {
    this.ranges = ranges;
    this.matcher = new Matcher(ranges);
  }

  /** Work is counted, not timed, so that the same samples always give the same result. */
  affords({ cost }: Progress): boolean {
    return cost <= this.budget && ++this.steps + this.matcher.work / WORDS_A_STEP < MOST_STEPS;
  }

  /** What the values so far may count. */
  counts({ counters }: Progress): Count[] {
    const { ranges, knownCounts } = this;
    const key = String(counters);
    if (!knownCounts.has(key)) {
      const names = counters
        .map((range) => ({ range }))
        .filter((name) => !ranges || extentOf(name, ranges)[0] >= 0n);
      knownCounts.set(
        key,
        countsFrom(names).filter(([count]) => this.isCountable(count)),
      );
    }
    return knownCounts.get(key)!;
  }

  /** Takes the next range, if there is one and its bounds name only what is known here. */
  spend({ cost, next, visible, counters }: Progress, single: boolean): Progress | undefined {
    const range = this.ranges?.at(next);
    const isUsable = range && namedBy(range).every((name) => visible.includes(name));
    if (this.ranges && !isUsable) return undefined;
    if (!range) cost += COST.unnamedRange;
    return { cost, next: next + 1, visible: single ? [...visible, next] : visible, counters };
  }

  /** Every way to read the rest of a line that began with `items`. */
  *items(progress: Progress, { words, known }: Example, items: Item[] = []): Generator<[Item[], Progress]> {
    if (words.length === 0) return yield [items, progress];
    for (const [count, cost] of [...this.lists(progress, { words, known }, items), [undefined, 0] as const]) {
      const taken = count === undefined ? words.slice(0, 1) : words;
      const rest = words.slice(taken.length);
      const isAlone = items.length === 0 && rest.length === 0;
      for (const [value, after] of this.values(
        costing(progress, cost),
        { words: taken, known },
        count === undefined,
        isAlone,
      )) {
        const [item, learned] = [{ ...value, count }, known.slice()];
        if (this.affords(after) && !this.matcher.item(item, taken, learned))
          yield* this.items(after, { words: rest, known: learned }, [...items, item]);
      }
    }
  }

  private isCountable(count: Formula): boolean {
    return !this.ranges || mostOf(count, this.ranges) <= MOST_COUNTED;
  }

  /** The counts under which all the words left are one list. Nothing would mark the end of a shorter one. */
  private lists(progress: Progress, { words, known }: Example, before: Item[]): Count[] {
    const length = BigInt(words.length);
    const counts = this.counts(progress).filter(([count]) => valueOf(count, known) === length);
    if (length > (before.length > 0 ? 2n : 1n)) counts.push([length, COST.fixed]);
    return counts.map(([count, cost]) => {
      const followsCount = before.some(({ range }) => rangesIn(count).includes(range!));
      const placeCost =
        before.length === 0 ? 0 : followsCount ? COST.listAfterItsCount : COST.listAfterOthers;
      // With no ranges to tell, two or three values are likelier columns than a list that just works out.
      const isChance = !this.ranges && length <= 3n && cost > 0;
      return [
        count,
        cost + (isChance ? COST.unnamedRange : 0) + placeCost + (length > 1n ? 0 : COST.unseenCount),
      ];
    });
  }

  /** What kind of value the words may be. */
  private *values(
    progress: Progress,
    example: Example,
    single: boolean,
    isAlone: boolean,
  ): Generator<[Item, Progress]> {
    const { words } = example;
    if (!this.affords(progress) || words.some((word) => DECIMAL_POINT.test(word))) return;
    const range = progress.next;
    const spent = this.spend(progress, single);
    const numeric = words.every(isInteger);
    const { name = "", isLength = false } = this.ranges?.at(range) ?? {};
    if (spent && numeric && !isLength)
      yield [{ kind: "integer", range }, single ? { ...spent, counters: [...spent.counters, range] } : spent];
    if (numeric && words.some((word) => word.startsWith("-"))) return;

    const isBits = numeric && words.every((word) => /^[01]+$/.test(word));
    const length = lengthOf(words[0]);
    // Other digits are a row of a grid only if they have their line to themselves.
    if (!numeric || isBits || (single && isAlone))
      yield* this.sizedWords(progress, spent, example, numeric, isBits);
    // A number is a word only under a name that says so, lest a wrong bound pass for a length.
    const isNamedText = isLength || (isAlone && length > 2n && TEXT_NAME.test(name));
    if (spent && (!numeric || isNamedText || length > LONGEST_NUMBER) && this.isCountable({ range }))
      yield [{ kind: "word", range }, costing(spent, isBits && length > 3n ? -COST.word : COST.word)];
    if (!numeric) yield [{ kind: "keyword" }, costing(progress, length === 1n ? COST.letter : COST.keyword)];
  }

  /** Words whose length is fixed by what came before, as the rows of a grid are. */
  private *sizedWords(
    progress: Progress,
    spent: Progress | undefined,
    { words: [word], known }: Example,
    numeric: boolean,
    isBits: boolean,
  ): Generator<[Item, Progress]> {
    const { ranges } = this;
    const range = progress.next;
    const actual = lengthOf(word);
    const lengths = this.counts(progress).filter(([count]) => valueOf(count, known) === actual);
    if (actual > 2n) lengths.push([actual, COST.fixed]);
    const digitsCost = !numeric ? 0 : actual > 2n ? COST.digitsAsWord : COST.twoDigitsAsWord;
    for (const [length, cost] of lengths) {
      // A number is such a row only if it is bits, or has just as many digits as a name says.
      if (numeric && (actual === 1n || !(isBits || cost === 0))) continue;
      yield [{ kind: "word", length }, costing(progress, cost + digitsCost + COST.unrangedWord)];
      // It needs no range, but may be given one: that of its length, or of its digits.
      if (!ranges || !spent) continue;
      const [least, most] = extentOf({ range }, ranges);
      const ofDigits =
        most <= 9n && Array.from(word, Number).every((digit) => digit >= least && digit <= most);
      if (ofDigits || (typeof length !== "bigint" && Number(most) === mostOf(length, ranges)))
        yield [{ kind: "word", range, length }, costing(spent, cost + digitsCost)];
    }
  }
}
