// Finds the shapes that fit every sample. It builds them from the top down: each step proposes what the next
// line of one sample could be, spends the next ranges on it, and keeps it if all the samples agree. What is
// unusual in problems has a cost, and the search is repeated with more to spend until it finds something.
import {
  combined,
  extentOf,
  mostOf,
  pairsOf,
  rangeOf,
  rangesIn,
  valueOf,
  type Formula,
  type Range,
} from "./formula.ts";
import { Matcher, isInteger, isOver, lengthOf, startOf, wordsAt, type Place, type Sample } from "./match.ts";
import {
  MOST_COUNTED,
  itemsOf,
  rangeCountOf,
  type Block,
  type Item,
  type Repeat,
  type Shape,
} from "./shape.ts";

export interface Candidate {
  shape: Shape;
  cost: number;
}

/** What has been spent and learned on the way to a point in the shape. */
interface Progress {
  cost: number;
  /** The first range not yet spent. */
  next: number;
  /** The ranges of single values, which a later bound may name. */
  visible: number[];
  /** Those of them that are integers, which may also count. */
  counters: number[];
}

interface State extends Progress {
  blocks: Block[];
  /** One place in each sample; the first leads. */
  places: Place[];
}

const COST = {
  unnamedRange: 1,
  /** A count that is never above 1, and so is hardly seen to count. */
  unseenCount: 1.25,
  listAfterValues: 1,
  /** Cases that start anywhere but at the top, or after a count that stands alone there. */
  lateCases: 1.25,
  /** A block that takes no range, after another such. */
  unrangedAgain: 2,
  keyword: 2,
  tags: 2,
  lastLine: 0.75,
  fixed: 3.5,
  toTheEnd: 4,
};
const BUDGETS = [1.5, 3, 5, 7, 9, 12, 16, 22];
/** Shapes that cost this much more than the best are still wanted, as rivals. */
const MARGIN = 3;
const MOST_STEPS = 40_000;
const WORDS_A_STEP = 50;
const MOST_BLOCKS = 16;
const MOST_FORMS = 10;
const LAST_LINE = /^(0|-1|-?9{3,}|[#.*$]|end|END|EOI|EOF)( (0|-1|#))*$/;
const DECIMAL_POINT = /^[-+]?\d*\.\d+$/;

function sameIn<T>(places: Place[], read: (place: Place) => T): T | undefined {
  return new Set(places.map(read)).size === 1 ? read(places[0]) : undefined;
}

function costing<T extends Progress>(progress: T, cost: number): T {
  return { ...progress, cost: progress.cost + cost };
}

function copyOf(place: Place): Place {
  return { ...place, known: place.known.slice() };
}

class Search {
  private readonly ranges: readonly Range[] | undefined;
  private readonly matcher: Matcher;
  private readonly knownCounts = new Map<string, [Formula, number][]>();
  private budget = 0;
  private steps = 0;

  constructor(ranges: readonly Range[] | undefined) {
    this.ranges = ranges;
    this.matcher = new Matcher(ranges);
  }

  run(samples: readonly Sample[], budget: number): Candidate[] {
    const found: Candidate[] = [];
    this.budget = budget;
    const start = { cost: 0, next: 0, visible: [], counters: [], blocks: [], places: samples.map(startOf) };
    for (const { blocks, cost, next, places } of this.sequences(start, true)) {
      if (next !== (this.ranges?.length ?? next) || !places.every((place) => isOver({}, place))) continue;
      found.push({ shape: blocks, cost });
      this.budget = Math.min(this.budget, cost + MARGIN);
    }
    return found.filter(({ cost }) => cost <= this.budget);
  }

  private affords({ cost }: Progress): boolean {
    return cost <= this.budget && ++this.steps + this.matcher.work / WORDS_A_STEP < MOST_STEPS;
  }

  /** Every run of one or more blocks from here on. */
  private *sequences(state: State, outermost: boolean): Generator<State> {
    const lead = state.places.find((place) => !isOver({}, place));
    if (!lead || state.blocks.length >= MOST_BLOCKS) return;
    const from = { ...state, places: [lead, ...state.places.filter((place) => place !== lead)] };
    const wasUnranged = state.blocks.length > 0 && rangeCountOf(state.blocks.slice(-1)) === 0;
    for (const [block, after] of this.blocks(from, outermost)) {
      const isUnranged = after.next === state.next && !(block.kind === "line" && block.items.length === 0);
      const progress = costing(after, wasUnranged && isUnranged ? COST.unrangedAgain : 0);
      if (!this.affords(progress)) continue;
      const places = from.places.map(copyOf);
      if (places.some((place) => this.matcher.blocks([block], place))) continue;
      const longer = { ...progress, places, blocks: [...state.blocks, block] };
      yield longer;
      yield* this.sequences(longer, outermost);
    }
  }

  private *blocks(state: State, outermost: boolean): Generator<[Block, Progress]> {
    const { visible, counters } = state;
    const repeats = [...this.repeats(state, outermost)];
    for (const [repeat, cost] of repeats) {
      const entered = (place: Place): boolean =>
        repeat.count === undefined ? !isOver(repeat, place) : valueOf(repeat.count, place.known) > 0n;
      const inner = { ...state, cost: state.cost + cost, blocks: [], places: state.places.filter(entered) };
      if (inner.places.length === 0 || !this.affords(inner)) continue;
      const isUnseen = state.places.every(
        ({ known }) => repeat.count !== undefined && valueOf(repeat.count, known) <= 1n,
      );
      for (const [forms, progress] of this.forms(costing(inner, isUnseen ? COST.unseenCount : 0), repeat))
        yield [
          { kind: "rows", ...repeat, forms },
          { ...progress, visible, counters },
        ];
      const counter = itemsOf(state.blocks.slice(-1)).some(
        ({ range }) => range === (rangeOf(repeat.count) ?? -1),
      );
      if (!outermost || (repeat.count !== undefined && !counter)) continue;
      const isLate =
        state.blocks.length > 0 && (repeat.count === undefined || itemsOf(state.blocks).length > 1);
      const casesCost = (isLate ? COST.lateCases : 0) + (isUnseen ? COST.unseenCount / (isLate ? 1 : 2) : 0);
      // What counts the cases counts nothing inside them.
      const within = counters.filter((range) => range !== rangeOf(repeat.count));
      for (const { blocks: body, ...progress } of this.sequences(
        { ...costing(inner, casesCost), counters: within },
        false,
      ))
        if (body.length > 1)
          yield [
            { kind: "cases", ...repeat, body },
            { ...progress, visible, counters },
          ];
    }
    const [lead] = state.places;
    for (const [items, progress] of this.items(state, wordsAt(lead), lead.known, []))
      yield [{ kind: "line", items }, progress];
  }

  /** The ways in which the lines from here on may repeat, each with its cost. */
  private *repeats(state: State, outermost: boolean): Generator<[Repeat, number]> {
    const { places } = state;
    const linesLeft = ({ sample, line }: Place): number => Math.max(0, sample.lines.length - line);
    for (const [count, cost] of this.counts(state)) {
      const values = places.map(({ known }) => valueOf(count, known));
      if (values.every((value, index) => value >= 0n && value <= linesLeft(places[index])))
        yield [{ count }, cost];
    }
    if (outermost) {
      const lastLine = sameIn(places, ({ sample }) => sample.lines.at(-1)?.join(" "));
      if (lastLine !== undefined && LAST_LINE.test(lastLine)) yield [{ lastLine }, COST.lastLine];
      if (linesLeft(places[0]) > 1) yield [{}, COST.toTheEnd];
    }
    const [{ sample, line }] = places;
    let alike = 1;
    while (sample.lines[line + alike]?.length === sample.lines[line].length) alike++;
    for (let count = alike; count > 1; count = Math.min(count - 1, MOST_BLOCKS))
      yield [{ count: BigInt(count) }, COST.fixed + (count < alike ? 0.5 : 0)];
  }

  /** What the values so far may count, each with its cost. */
  private counts({ counters }: Progress): [Formula, number][] {
    const { ranges, knownCounts } = this;
    const key = String(counters);
    if (knownCounts.has(key)) return knownCounts.get(key)!;
    const names = counters
      .filter((range) => !ranges || extentOf({ range }, ranges)[0] >= 0n)
      .map((range) => ({ range }));
    const counts = names.flatMap((n, index): [Formula, number][] => [
      [n, 0],
      [combined(n, "-", 1n), 1],
      [combined(n, "+", 1n), 2],
      [combined(2n, "*", n), 2],
      [combined(combined(2n, "*", n), "-", 1n), 3],
      [combined(2n, "^", n), 3],
      [combined(combined(2n, "^", n), "-", 1n), 3.25],
      [combined(n, "*", n), 3],
      [pairsOf(n), 3.25],
      ...names.slice(Math.max(0, index - 2), index).flatMap((m): [Formula, number][] => [
        [combined(m, "+", n), 2.5],
        [combined(m, "*", n), 2.5],
      ]),
    ]);
    const possible = counts.filter(([count]) => !ranges || mostOf(count, ranges) <= MOST_COUNTED);
    return knownCounts.set(key, possible).get(key)!;
  }

  private *forms(state: State, repeat: Repeat): Generator<[Item[][], Progress]> {
    const [lead] = state.places;
    for (const [items, progress] of this.items(state, wordsAt(lead), lead.known, []))
      if (items.length > 0) yield [[items], progress];
    if (typeof repeat.count === "bigint") return;

    // Rows may be commands, whose first word decides what follows.
    const examples = new Map<string, { words: string[]; known: bigint[] }>();
    let rowCount = 0;
    for (const { sample, line, known } of state.places) {
      const end =
        repeat.count === undefined
          ? repeat.lastLine
            ? -1
            : undefined
          : line + Number(valueOf(repeat.count, known));
      for (const words of sample.lines.slice(line, end)) {
        this.matcher.work++;
        rowCount++;
        if (!examples.has(words[0])) examples.set(words[0], { words, known });
        if (examples.size > MOST_FORMS || examples.get(words[0])!.words.length !== words.length) return;
      }
    }
    const tags = [...examples.keys()];
    const ragged = new Set([...examples.values()].map(({ words }) => words.length)).size > 1;
    if (tags.length < 2 || !tags.every((tag) => /^(\d|\D+)$/.test(tag ?? ""))) return;
    if (!ragged && !this.ranges) return;
    if (rowCount === tags.length && (!ragged || repeat.count === undefined)) return;
    const start = { ...state, cost: state.cost + COST.tags + (ragged ? 0 : 1) };
    yield* this.taggedForms(start, [...examples.values()], []);
    const ranged = this.ranges && this.spend(start, false);
    if (ranged)
      yield* this.taggedForms({ ...ranged, cost: ranged.cost - 0.5 }, [...examples.values()], [], state.next);
  }

  private *taggedForms(
    progress: Progress,
    examples: { words: string[]; known: bigint[] }[],
    forms: Item[][],
    range?: number,
  ): Generator<[Item[][], Progress]> {
    if (forms.length === examples.length) return yield [forms, progress];
    const { words, known } = examples[forms.length];
    const [text] = words;
    if (
      range !== undefined &&
      this.matcher.item({ kind: isInteger(text) ? "integer" : "word", range }, [text], known.slice())
    )
      return;
    for (const [items, { cost, next }] of this.items(progress, words.slice(1), known, [
      { kind: "tag", text, range },
    ]))
      yield* this.taggedForms({ ...progress, cost, next }, examples, [...forms, items], range);
  }

  /** Every way to read `words`, the rest of a line that began with `items`. */
  private *items(
    progress: Progress,
    words: string[],
    known: bigint[],
    items: Item[],
  ): Generator<[Item[], Progress]> {
    if (words.length === 0) return yield [items, progress];
    // Only a line's last item may be a list, since nothing marks where one ends.
    const counts = this.counts(progress).filter(([count]) => valueOf(count, known) === BigInt(words.length));
    if (words.length > (items.length > 0 ? 2 : 1)) counts.push([BigInt(words.length), COST.fixed]);
    const ownCounters = new Set(items.map(({ range }) => range));
    const extra = (count: Formula): number =>
      (words.length > 1 ? 0 : COST.unseenCount) +
      (items.length === 0
        ? 0
        : COST.listAfterValues * (rangesIn(count).some((range) => ownCounters.has(range)) ? 1 : 2));
    const choices: [Formula | undefined, number][] = counts.map(([count, cost]) => [
      count,
      cost + extra(count),
    ]);
    for (const [count, cost] of [...choices, [undefined, 0] as const]) {
      const taken = count === undefined ? words.slice(0, 1) : words;
      for (const [value, after] of this.values(
        { ...progress, cost: progress.cost + cost },
        taken,
        known,
        count === undefined,
      )) {
        const [item, learned] = [{ ...value, count }, known.slice()];
        if (this.affords(after) && !this.matcher.item(item, taken, learned))
          yield* this.items(after, words.slice(taken.length), learned, [...items, item]);
      }
    }
  }

  /** What kind of value `words` may be. */
  private *values(
    progress: Progress,
    words: string[],
    known: bigint[],
    single: boolean,
  ): Generator<[Item, Progress]> {
    const { ranges } = this;
    if (!this.affords(progress) || words.some((word) => DECIMAL_POINT.test(word))) return;
    const range = progress.next;
    const spent = this.spend(progress, single);

    const numeric = words.every(isInteger);
    if (spent && numeric)
      yield [{ kind: "integer", range }, single ? { ...spent, counters: [...spent.counters, range] } : spent];
    if (numeric && words.some((word) => word.startsWith("-"))) return;

    const length = lengthOf(words[0]);
    const lengths = this.counts(progress).filter(([count]) => valueOf(count, known) === length);
    if (length > 2n) lengths.push([length, COST.fixed]);
    const digitsCost = numeric ? (length > 2n ? 0.5 : 2) : 0;
    // Digits that could be a number are a row of a grid only if they are bits, or just as many as a name says.
    const isBits = words.every((word) => /^[01]+$/.test(word));
    const plausible = lengths.filter(([, cost]) => !numeric || (length > 1n && (isBits || cost === 0)));
    for (const [fixed, cost] of plausible) {
      yield [{ kind: "word", length: fixed }, costing(progress, cost + digitsCost + 0.25)];
      // A range is not needed here, but may be given: that of the length, or of the digits.
      if (!ranges || !spent) continue;
      const [least, most] = extentOf({ range }, ranges);
      const ofDigits =
        most <= 9n &&
        Array.from(words[0]).every((digit) => /\d/.test(digit) && +digit >= least && +digit <= most);
      if (ofDigits || (typeof fixed !== "bigint" && Number(most) === mostOf(fixed, ranges)))
        yield [{ kind: "word", range, length: fixed }, costing(spent, cost + digitsCost)];
    }
    // Digits that could be a number are a word only under a name that says so, lest a wrong bound pass for a length.
    const looksLikeText =
      !numeric ||
      words[0].length > 19 ||
      (length > 2n && /^(s|str\w*|word|text|digits|bits)\d?$/i.test(ranges?.[range]?.name ?? ""));
    if (spent && looksLikeText && (!ranges || mostOf({ range }, ranges) <= MOST_COUNTED))
      yield [{ kind: "word", range }, costing(spent, numeric && isBits ? -0.5 : 0.5)];
    if (!numeric) yield [{ kind: "keyword" }, costing(progress, length === 1n ? 0.75 : COST.keyword)];
  }

  /** Takes the next range, if there is one and its bounds name only what is known here. */
  private spend(progress: Progress, single: boolean): Progress | undefined {
    const { next, visible, counters } = progress;
    const range = this.ranges?.[next];
    if (
      this.ranges &&
      !(range && [range.min, range.max].flatMap(rangesIn).every((name) => visible.includes(name)))
    )
      return undefined;
    const cost = progress.cost + (range ? 0 : COST.unnamedRange);
    return { cost, next: next + 1, visible: single ? [...visible, next] : visible, counters };
  }
}

/** With no ranges, the shapes take as many as they need. */
export function candidatesFor(samples: readonly Sample[], ranges?: readonly Range[]): Candidate[] {
  // The sample with the most lines shows the most, and in it a list is least like a single value.
  const ordered = samples.toSorted((a, b) => b.lines.flat().length - a.lines.flat().length);
  let found: Candidate[] = [];
  const search = new Search(ranges);
  for (const planned of BUDGETS) {
    const budget =
      found.length > 0
        ? found.reduce((least, { cost }) => Math.min(least, cost), Infinity) + MARGIN
        : planned;
    // A search that gives up part way must not lose what the last one found.
    const more = search.run(ordered, budget);
    if (more.length > found.length) found = more;
    if (found.some(({ cost }) => cost + MARGIN <= budget)) break;
  }
  return found;
}
