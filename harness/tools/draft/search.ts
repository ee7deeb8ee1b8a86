// Finds the shapes that fit every sample. It builds them from the top down: each step proposes what the next
// lines of one sample could be, and keeps that if all the samples agree. What is unusual in problems has a
// cost, and the search is repeated with more to spend until it finds something.
import { rangeOf, rangesIn, valueOf, type Formula } from "./formula.ts";
import { Matcher, isInteger, isOver, lengthOf, wordsAt, type Sample, type SampleSpot } from "./match.ts";
import { itemsOf, type Block, type InputShape, type Item, type Repeat } from "./shape.ts";

export interface Candidate {
  shape: InputShape;
  cost: number;
}

type ShapeTest = (shape: InputShape) => boolean;

interface State extends Candidate {
  /** The first range not yet spent. */
  next: number;
  /** The ranges of single integers, which may count what follows. */
  counters: number[];
  /** One place in each sample; the first leads. */
  places: SampleSpot[];
}

/** Only their order matters much. A range costs 1. */
const COST = {
  /** A count that is never above 1, and so is hardly seen to count. */
  unseenCount: 1.25,
  /** A count that no value gives. */
  fixed: 3.5,
  listAfterItsCount: 1,
  listAfterOthers: 2,
  word: 0.5,
  numberAsWord: 3,
  digitRow: 1.25,
  letter: 0.75,
  keyword: 2,
  /** Cases that start neither at the top nor after a count that stands alone there. */
  lateCases: 2,
  commands: 2.5,
  lastLine: 0.75,
  toTheEnd: 3.5,
};
const COUNT_FORMS = { N: 0, "N - 1": 2, "N + 1": 2.5, "2 * N": 2.5, "2 ** N": 3, "N * N": 3 };
/** Those forms, for each of the first ranges. */
const COUNTS = Array.from({ length: 20 }, (_, range) =>
  Object.entries(COUNT_FORMS).map(([form, cost]): [Formula, number] => [
    form.split("N").join(`$${range}`),
    cost,
  ]),
);
const BUDGETS = [1.5, 3, 4.5, 6, 8, 10, 13, 17, 25];
/** Shapes that cost this much more than the best are still wanted, as rivals. */
const MARGIN = 3.5;
const MOST_TRIED = 40;
const MOST_WORK = 300_000;
const MOST_BLOCKS = 16;
const MOST_FORMS = 10;
const LAST_LINE = /^(0|-1|-?9{3,}|[#.*$]|end|END|EOI|EOF)( (0|-1|#))*$/;

const costing = (state: State, cost: number): State => ({ ...state, cost: state.cost + cost });

/** What the values so far may count, each with its cost. */
function countsOf({ counters }: State): [Formula, number][] {
  return counters.flatMap((range) => COUNTS[range] ?? []);
}

/** A row of each form, if the rows can be commands, whose first word decides what follows. */
function commandsIn(places: SampleSpot[], { count, lastLine }: Repeat): string[][] {
  const rows = places.flatMap(({ sample, line, known }) =>
    sample.lines.slice(line, count ? line + valueOf(count, known) : lastLine ? -1 : undefined),
  );
  const forms = [...new Map(rows.map((words) => [words[0], words])).values()];
  const isShown = forms.length < rows.length || forms.some(({ length }) => length !== forms[0].length);
  const areTags = forms.length <= MOST_FORMS && forms.every(([tag = ""]) => /^(\d|\D+)$/.test(tag));
  return forms.length > 1 && isShown && areTags ? forms : [];
}

class Search {
  budget = 0;
  /** How many ranges the shape must take, if that is known. Otherwise fewer are likelier. */
  wanted?: number;
  private readonly matcher = new Matcher();

  /** Every run of one or more blocks from here on. */
  *sequences(state: State, outermost: boolean): Generator<State> {
    const lead = state.places.find((place) => !isOver({}, place));
    if (!lead || state.shape.length >= MOST_BLOCKS) return;
    const from = { ...state, places: [lead, ...state.places.filter((place) => place !== lead)] };
    for (const [block, after] of this.nextBlocks(from, outermost)) {
      const places = from.places.map((place) => ({ ...place, known: place.known.slice() }));
      if (!this.affords(after) || !places.every((place) => this.matcher.blocks([block], place))) continue;
      const longer = { ...after, places, shape: [...state.shape, block] };
      yield longer;
      yield* this.sequences(longer, outermost);
    }
  }

  /** Work is counted, not timed, so that the same samples always give the same result. */
  private affords({ cost, next }: State): boolean {
    return cost <= this.budget && next <= (this.wanted ?? next) && (this.matcher.work += 20) < MOST_WORK;
  }

  private *nextBlocks(state: State, outermost: boolean): Generator<[Block, State]> {
    for (const [repeat, cost] of this.repeats(state, outermost))
      // What rows or cases declare is not known after them.
      for (const [block, after] of this.repeated(costing(state, cost), repeat, outermost))
        yield [block, { ...after, counters: state.counters }];
    for (const [items, after] of this.items(state, wordsAt(state.places[0])))
      yield [{ kind: "line", items }, costing(after, items.length === 0 ? 1 : 0)];
  }

  /** The ways in which the lines from here on may repeat, each with its cost. */
  private *repeats(state: State, outermost: boolean): Generator<[Repeat, number]> {
    const [{ sample, line }] = state.places;
    const isSeen = (count: Formula): boolean => state.places.some(({ known }) => valueOf(count, known) > 1);
    for (const [count, cost] of countsOf(state))
      yield [{ count }, cost + (isSeen(count) ? 0 : COST.unseenCount)];
    const [lastLine = "", other] = new Set(state.places.map((place) => place.sample.lines.at(-1)?.join(" ")));
    if (outermost && !other && LAST_LINE.test(lastLine)) yield [{ lastLine }, COST.lastLine];
    if (outermost && sample.lines.length - line > 1) yield [{}, COST.toTheEnd];
    // Rows that end the input may be any number, so there the samples fix none.
    const alike = sample.lines.slice(line).findIndex(({ length }) => length !== sample.lines[line].length);
    if (alike > 1) yield [{ count: String(alike) }, COST.fixed];
  }

  private *repeated(state: State, repeat: Repeat, outermost: boolean): Generator<[Block, State]> {
    const { count } = repeat;
    if (!this.affords(state)) return;
    const places = state.places.filter((place) =>
      count ? valueOf(count, place.known) > 0 : !isOver(repeat, place),
    );
    if (places.length === 0) return;
    const inner = { ...state, places, shape: [] };
    for (const [items, after] of this.items(inner, wordsAt(places[0])))
      if (items.length > 0) yield [{ kind: "rows", ...repeat, forms: [items] }, after];
    for (const [forms, after] of this.commands(costing(inner, COST.commands), commandsIn(places, repeat)))
      if (forms.length > 0) yield [{ kind: "rows", ...repeat, forms }, after];
    if (!outermost || (count && rangeOf(count) < 0)) return;
    const start = costing(inner, itemsOf(state.shape).length > (count ? 1 : 0) ? COST.lateCases : 0);
    // What counts the cases counts nothing inside them.
    start.counters = state.counters.filter((range) => range !== rangeOf(count));
    for (const after of this.sequences(start, false))
      if (after.shape.length > 1) yield [{ kind: "cases", ...repeat, body: after.shape }, after];
  }

  private *commands(state: State, [example, ...others]: string[][]): Generator<[Item[][], State]> {
    if (!example) return yield [[], state];
    for (const [items, after] of this.items(state, example.slice(1), [{ kind: "tag", text: example[0] }]))
      for (const [forms, last] of this.commands({ ...state, cost: after.cost, next: after.next }, others))
        yield [[items, ...forms], last];
  }

  /** Every way to read the rest of a line that began with `before`. Nothing would end a list but the line. */
  private *items(state: State, words: string[], before: Item[] = []): Generator<[Item[], State]> {
    if (!this.affords(state)) return;
    if (words.length === 0) return yield [before, state];
    const [{ known }] = state.places;
    const counts = countsOf(state).filter(([count]) => valueOf(count, known) === words.length);
    if (words.length > 2) counts.push([String(words.length), COST.fixed]);
    for (const [count, cost] of counts) {
      const follows = before.some(({ range }) => rangesIn(count).includes(range!));
      const place = before.length === 0 ? 0 : follows ? COST.listAfterItsCount : COST.listAfterOthers;
      const start = costing(state, cost + place + (words.length > 1 ? 0 : COST.unseenCount));
      for (const [item, after] of this.values(start, words, known))
        yield [[...before, { ...item, count }], { ...after, counters: state.counters }];
    }
    const places = [
      { ...state.places[0], known: Object.assign([...known], { [state.next]: Number(words[0]) }) },
    ];
    for (const [item, after] of this.values(state, [words[0]], known))
      yield* this.items({ ...after, places }, words.slice(1), [...before, item]);
  }

  /** What kind of value the words may be. */
  private *values(state: State, words: string[], known: number[]): Generator<[Item, State]> {
    if (words.some((word) => /^[-+]?\d*\.\d+$/.test(word))) return;
    const range = state.next;
    const spent = { ...costing(state, this.wanted === undefined ? 1 : 0), next: range + 1 };
    const [isNumeric, letters] = [words.every(isInteger), lengthOf(words[0])];
    // No 64-bit integer has 21 characters.
    const isNumber = isNumeric && letters < 21;
    if (isNumber)
      yield [
        { kind: "integer", range },
        { ...spent, counters: spent.counters.concat(range) },
      ];
    if (isNumeric && letters === 1) return;
    // A row of a grid has the length that an earlier value gives.
    for (const [length, cost] of countsOf(state))
      if (valueOf(length, known) === letters && (!isNumeric || cost === 0))
        yield [{ kind: "word", length }, costing(state, cost + (isNumeric ? COST.digitRow : COST.word))];
    yield [{ kind: "word", range }, costing(spent, isNumber ? COST.numberAsWord : COST.word)];
    if (!isNumeric) yield [{ kind: "keyword" }, costing(state, letters === 1 ? COST.letter : COST.keyword)];
  }
}

/** The shapes that fit and that `accepts` takes. Some may come twice. Each takes `wanted` ranges, if that is given. */
export function candidatesFor(samples: Sample[], accepts: ShapeTest, wanted?: number): Candidate[] {
  // The longest sample shows the most, and in it a list is least like a single value.
  const ordered = samples.toSorted((a, b) => b.lines.flat().length - a.lines.flat().length);
  const places = ordered.map((sample) => ({ sample, line: 0, known: [] }));
  const search = Object.assign(new Search(), { wanted });
  const start = { shape: [], cost: wanted ?? 0, next: 0, counters: [], places };
  const fitting = (budget: number): Candidate[] =>
    [...Object.assign(search, { budget }).sequences(start, true)]
      .filter((state) => state.next >= (wanted ?? 0) && state.places.every((place) => isOver({}, place)))
      .toSorted((a, b) => a.cost - b.cost)
      .filter(({ shape }, rank) => rank < MOST_TRIED && accepts(shape));
  for (const budget of BUDGETS) {
    const found = fitting(budget + start.cost);
    // The search for rivals may give up part way.
    if (found.length > 0) return [...found, ...fitting(found[0].cost + MARGIN)];
  }
  return [];
}
