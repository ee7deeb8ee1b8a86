// Finds the shapes that fit every sample. It builds them from the top down: each step proposes what the next
// lines of one sample could be, spends the next ranges on them, and keeps that if all the samples agree. What
// is unusual in problems has a cost, and the search is repeated with more to spend until it finds something.
import { rangeOf, valueOf, type Range } from "./formula.ts";
import { isInteger, isOver, startOf, wordsAt, type SampleSpot } from "./match.ts";
import { COST as LINE_COST, LineSearch, costing, type Example, type Progress } from "./search-line.ts";
import {
  itemsOf,
  rangeCountOf,
  vastSquareIn,
  type Block,
  type Item,
  type Repeat,
  type InputShape,
  type Sample,
} from "./shape.ts";

export interface Candidate {
  shape: InputShape;
  cost: number;
}

interface State extends Progress {
  blocks: Block[];
  /** One place in each sample; the first leads. */
  places: SampleSpot[];
}

const COST = {
  ...LINE_COST,
  /** Cases that start neither at the top nor after a count that stands alone there. */
  lateCases: 1.25,
  /** Cases whose count is not on the line before them. */
  distantCount: 1.5,
  /** A block that takes no range, after another such. */
  unrangedAgain: 2,
  /** A fixed count that stops before the lines change. */
  partOfRun: 0.5,
  commands: 2,
  commandsOfOneWidth: 3,
  rangedTag: -0.5,
  lastLine: 0.75,
  toTheEnd: 4,
};
const BUDGETS = [1.5, 3, 5, 7, 9, 12, 16, 22];
/** Shapes that cost this much more than the best are still wanted, as rivals. */
const MARGIN = 3;
const MOST_BLOCKS = 16;
const MOST_FORMS = 10;
const LAST_LINE = /^(0|-1|-?9{3,}|[#.*$]|end|END|EOI|EOF)( (0|-1|#))*$/;

function exampleAt(place: SampleSpot): Example {
  return { words: wordsAt(place), known: place.known };
}

/** The ways in which the lines from here on may repeat, each with its cost. */
function* repeats(search: LineSearch, state: State, outermost: boolean): Generator<[Repeat, number]> {
  const { places } = state;
  const [{ sample, line }] = places;
  for (const [count, cost] of search.counts(state)) {
    const fits = (place: SampleSpot): boolean => {
      const value = valueOf(count, place.known);
      return value >= 0n && value <= Math.max(0, place.sample.lines.length - place.line);
    };
    if (places.every(fits)) yield [{ count }, cost];
  }
  if (outermost) {
    const [lastLine = "", ...others] = new Set(places.map((place) => place.sample.lines.at(-1)?.join(" ")));
    if (others.length === 0 && LAST_LINE.test(lastLine)) yield [{ lastLine }, COST.lastLine];
    if (sample.lines.length - line > 1) yield [{}, COST.toTheEnd];
  }
  let alike = 1;
  while (sample.lines[line + alike]?.length === sample.lines[line].length) alike++;
  for (let count = alike; count > 1; count = Math.min(count - 1, MOST_BLOCKS))
    yield [{ count: BigInt(count) }, COST.fixed + (count < alike ? COST.partOfRun : 0)];
}

/** A row of each form, if the rows can be commands, whose first word decides how many follow. */
function commandsIn(
  search: LineSearch,
  places: SampleSpot[],
  { count, lastLine }: Repeat,
): Example[] | undefined {
  const examples = new Map<string, Example>();
  let hasRepeat = false;
  for (const { sample, line, known } of places) {
    const end =
      count === undefined ? sample.lines.length - (lastLine ? 1 : 0) : line + Number(valueOf(count, known));
    for (const words of sample.lines.slice(line, end)) {
      search.matcher.work++;
      const earlier = examples.get(words[0]);
      if (earlier) hasRepeat = true;
      else examples.set(words[0], { words, known });
      const isTag = /^(\d|\D+)$/.test(words[0] ?? "");
      if (!isTag || examples.size > MOST_FORMS || (earlier && earlier.words.length !== words.length))
        return undefined;
    }
  }
  const found = [...examples.values()];
  return found.length > 1 && (hasRepeat || (count !== undefined && isRagged(found))) ? found : undefined;
}

function isRagged(examples: Example[]): boolean {
  return examples.some(({ words }) => words.length !== examples[0].words.length);
}

/** `range` is that of the tags, if the user gave them one. */
function* commandForms(
  search: LineSearch,
  progress: Progress,
  [example, ...others]: Example[],
  range?: number,
): Generator<[Item[][], Progress]> {
  if (!example) return yield [[], progress];
  const {
    words: [text, ...words],
    known,
  } = example;
  if (
    range !== undefined &&
    search.matcher.item({ kind: isInteger(text) ? "integer" : "word", range }, [text], known.slice())
  )
    return;
  for (const [items, { cost, next }] of search.items(progress, { words, known }, [
    { kind: "tag", text, range },
  ]))
    for (const [forms, after] of commandForms(search, { ...progress, cost, next }, others, range))
      yield [[items, ...forms], after];
}

function* rowForms(search: LineSearch, state: State, repeat: Repeat): Generator<[Item[][], Progress]> {
  for (const [items, progress] of search.items(state, exampleAt(state.places[0])))
    if (items.length > 0) yield [[items], progress];
  const examples = typeof repeat.count === "bigint" ? undefined : commandsIn(search, state.places, repeat);
  // Only the number of ranges could tell commands of one width from a table.
  if (!examples || !(isRagged(examples) || search.ranges)) return;
  const start = costing(state, isRagged(examples) ? COST.commands : COST.commandsOfOneWidth);
  yield* commandForms(search, start, examples);
  const ranged = search.ranges && search.spend(start, false);
  if (ranged) yield* commandForms(search, costing(ranged, COST.rangedTag), examples, state.next);
}

/** The rows or cases that `repeat` could be made of. What they declare is not visible after them. */
function* repeated(
  search: LineSearch,
  state: State,
  repeat: Repeat,
  outermost: boolean,
): Generator<[Block, Progress]> {
  const { count } = repeat;
  const { visible, counters, blocks } = state;
  const places = state.places.filter((place) =>
    count === undefined ? !isOver(repeat, place) : valueOf(count, place.known) > 0n,
  );
  if (places.length === 0 || !search.affords(state)) return;
  const inner = { ...state, places, blocks: [] };
  const isUnseen = count !== undefined && places.every(({ known }) => valueOf(count, known) === 1n);
  const unseenCost = isUnseen ? COST.unseenCount : 0;
  for (const [forms, { cost, next }] of rowForms(search, costing(inner, unseenCost), repeat))
    yield [
      { kind: "rows", ...repeat, forms },
      { cost, next, visible, counters },
    ];

  const counter = rangeOf(count) ?? -1;
  if (!outermost || (count !== undefined && counter < 0)) return;
  const isDistant = count !== undefined && !itemsOf(blocks.slice(-1)).some(({ range }) => range === counter);
  const isLate = itemsOf(blocks).length > (count === undefined ? 0 : 1);
  const start = costing(
    inner,
    (isLate ? COST.lateCases + unseenCost : unseenCost / 2) + (isDistant ? COST.distantCount : 0),
  );
  // What counts the cases counts nothing inside them.
  start.counters = counters.filter((range) => range !== counter);
  for (const { blocks: body, cost, next } of sequences(search, start, false))
    if (body.length > 1)
      yield [
        { kind: "cases", ...repeat, body },
        { cost, next, visible, counters },
      ];
}

function* nextBlocks(search: LineSearch, state: State, outermost: boolean): Generator<[Block, Progress]> {
  for (const [repeat, cost] of repeats(search, state, outermost))
    yield* repeated(search, costing(state, cost), repeat, outermost);
  for (const [items, progress] of search.items(state, exampleAt(state.places[0])))
    yield [{ kind: "line", items }, progress];
}

/** Every run of one or more blocks from here on. */
function* sequences(search: LineSearch, state: State, outermost: boolean): Generator<State> {
  const lead = state.places.find((place) => !isOver({}, place));
  if (!lead || state.blocks.length >= MOST_BLOCKS) return;
  const from = { ...state, places: [lead, ...state.places.filter((place) => place !== lead)] };
  const wasUnranged = state.blocks.length > 0 && rangeCountOf(state.blocks.slice(-1)) === 0;
  for (const [block, after] of nextBlocks(search, from, outermost)) {
    const isUnranged = after.next === state.next && !(block.kind === "line" && block.items.length === 0);
    const progress = costing(after, wasUnranged && isUnranged ? COST.unrangedAgain : 0);
    if (!search.affords(progress) || (search.ranges && vastSquareIn([block], search.ranges))) continue;
    const places = from.places.map((place) => ({ ...place, known: place.known.slice() }));
    if (places.some((place) => search.matcher.blocks([block], place))) continue;
    const longer = { ...progress, places, blocks: [...state.blocks, block] };
    yield longer;
    yield* sequences(search, longer, outermost);
  }
}

function searchWithin(budget: number, search: LineSearch, samples: readonly Sample[]): Candidate[] {
  const found: Candidate[] = [];
  const start = { cost: 0, next: 0, visible: [], counters: [], blocks: [], places: samples.map(startOf) };
  search.budget = budget;
  for (const { blocks, cost, next, places } of sequences(search, start, true)) {
    if (next !== (search.ranges?.length ?? next) || !places.every((place) => isOver({}, place))) continue;
    found.push({ shape: blocks, cost });
    search.budget = Math.min(search.budget, cost + MARGIN);
  }
  return found.filter(({ cost }) => cost <= search.budget);
}

/** With no ranges, the shapes take as many as they need. */
export function candidatesFor(samples: readonly Sample[], ranges?: readonly Range[]): Candidate[] {
  // The longest sample shows the most, and in it a list is least like a single value.
  const ordered = samples.toSorted((a, b) => b.lines.flat().length - a.lines.flat().length);
  const search = new LineSearch(ranges);
  for (const budget of BUDGETS) {
    const found = searchWithin(budget, search, ordered);
    if (found.length === 0) continue;
    const wanted = found.reduce((least, { cost }) => Math.min(least, cost), Infinity) + MARGIN;
    const withRivals = wanted > budget ? searchWithin(wanted, search, ordered) : found;
    // That search may have given up part way.
    return withRivals.length > found.length ? withRivals : found;
  }
  return [];
}
