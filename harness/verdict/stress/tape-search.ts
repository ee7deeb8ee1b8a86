// Shrinks the generator's choices, not the text, so that every candidate is an input it could have made.
import type { NumberChoice, Tape, ListChoice } from "../../problem/inputs/choices.ts";

export interface TapedInput {
  tape: Tape;
  input: string;
}

export interface TapeSearch {
  /** What the generator makes of a tape; nothing if that is not a legal input. */
  replay(tape: Tape): Promise<TapedInput | undefined>;
  fails(input: string): Promise<boolean>;
  /** Asked before each candidate. */
  exhausted(): boolean;
}

/** With more numbers than this still to lower, there are too many pairs to try. */
const MOST_PAIRED = 10;
const LONG_RUN = 16;

/** What to change: a number's new value, or a list's items to drop as [from, count]. */
type Edit = Map<NumberChoice | ListChoice, number | [number, number]>;

interface Found {
  list: ListChoice;
  /** Numbers chosen outside the list and before it: one of them probably set its length. */
  before: NumberChoice[];
  /** Numbers chosen after it, such as an index into it. */
  after: NumberChoice[];
}

const NEIGHBOURS = 4;
const LOOKED_BACK = 16;

function numbersOf(tape: Tape): NumberChoice[] {
  return tape.flatMap((choice) => ("value" in choice ? [choice] : choice.items.flatMap(numbersOf)));
}

function listsOf(tape: Tape, outer: NumberChoice[] = []): Found[] {
  const plain = (part: Tape): NumberChoice[] => part.filter((choice) => "value" in choice);
  return tape.flatMap((list, index) => {
    if ("value" in list) return [];
    const before = [...outer, ...plain(tape.slice(Math.max(0, index - LOOKED_BACK), index))].slice(
      -LOOKED_BACK,
    );
    const found = { list, before, after: plain(tape.slice(index, index + NEIGHBOURS)) };
    return [found, ...list.items.flatMap((item) => listsOf(item, before))];
  });
}

function edited(tape: Tape, edit: Edit): Tape {
  return tape.map((choice) => {
    const change = edit.get(choice);
    if ("value" in choice) return typeof change === "number" ? { ...choice, value: change } : choice;
    return {
      items: (Array.isArray(change) ? choice.items.toSpliced(...change) : choice.items).map((item) =>
        edited(item, edit),
      ),
    };
  });
}

/** Fewer choices are simpler; among as many, those nearer their simplest, and positive before negative. */
function isSimpler(tape: Tape, other: Tape): boolean {
  const [mine, theirs] = [numbersOf(tape), numbersOf(other)];
  if (mine.length !== theirs.length) return mine.length < theirs.length;
  const weight = (numbers: NumberChoice[]): number =>
    numbers.reduce(
      (sum, { value, simplest }) => sum + Math.abs(value - simplest) + (value < simplest ? 0.5 : 0),
      0,
    );
  return weight(mine) < weight(theirs);
}

/** Values between the simplest and the present one: the simplest few first, then ever smaller steps. */
function valuesBelow({ value, simplest }: NumberChoice): number[] {
  const distance = Math.abs(value - simplest);
  const direction = Math.sign(value - simplest);
  const distances = [0, 1, 2, 10];
  for (let step = Math.floor(distance / 2); step > 0; step = Math.floor(step / 2))
    distances.push(distance - step);
  const nearer = [...new Set(distances)]
    .filter((each) => each < distance)
    .map((each) => simplest + direction * each);
  return direction < 0 ? [...nearer, simplest + distance] : nearer;
}

/** Moves them all by as much as the first, each towards its simplest, which keeps their differences or their sum. */
function* lowerings(choices: NumberChoice[]): Generator<Edit> {
  const [first] = choices;
  const towards = ({ value, simplest }: NumberChoice): number => Math.sign(simplest - value);
  for (const value of valuesBelow(first)) {
    const step = Math.abs(value - first.value);
    yield new Map(choices.map((choice) => [choice, choice.value + towards(choice) * step]));
  }
}

/** Drops a run of at least `least` items, and lowers the number that may be the list's length. */
function* removals({ list, before, after }: Found, all: Found[], least = 1): Generator<Edit> {
  const length = list.items.length;
  if (length < least) return;
  // Lists of one length often share it: parallel arrays, or the rows and columns of a square.
  const alike = all.map((each) => each.list).filter((each) => each.items.length === length);
  const earlier = before.toReversed().filter(({ value, simplest }) => value > simplest);
  const likely = earlier.filter(({ value }) => Math.abs(value - length) <= 1);
  const lengths = (likely.length > 0 ? likely : earlier).slice(0, NEIGHBOURS);
  const indexes = [...earlier.slice(0, NEIGHBOURS), ...after];
  for (let count = Math.max(1, length >> 1); count >= least; count >>= 1) {
    for (let from = 0; from + count <= length; from += count) {
      for (const lists of alike.length > 1 ? [alike, [list]] : [alike]) {
        const drop: Edit = new Map(lists.map((each) => [each, [from, count]]));
        for (const size of lengths) {
          const edit: Edit = new Map(drop).set(size, size.value - (size.value > count ? count : 1));
          yield edit;
          // In a long list, trying these would keep the other removals waiting.
          for (const index of length > LOOKED_BACK ? [] : indexes)
            if (index !== size) yield new Map(edit).set(index, index.value - count);
        }
      }
    }
  }
}

/** Replaces a list's values by their ranks, which keeps their order and their ties. */
function ranking({ list }: Found): Edit {
  const numbers = list.items.flatMap(numbersOf);
  const ranks = new Map(
    [...new Set(numbers.map(({ value }) => value))]
      .toSorted((a, b) => a - b)
      .map((value, rank) => [value, rank]),
  );
  return new Map(numbers.map((choice) => [choice, choice.simplest + ranks.get(choice.value)!]));
}

/** Sets ever shorter runs of a list's items to their simplest. */
function* blankings({ list }: Found): Generator<Edit> {
  for (let count = list.items.length; count > 1; count >>= 1) {
    for (let from = 0; from < list.items.length; from += count) {
      const numbers = list.items.slice(from, from + count).flatMap(numbersOf);
      if (numbers.some(({ value, simplest }) => value !== simplest))
        yield new Map(numbers.map((choice) => [choice, choice.simplest]));
    }
  }
}

/** The numbers that are not yet at their simplest, nearest to it first. */
function unsettled(tape: Tape): NumberChoice[] {
  const distance = ({ value, simplest }: NumberChoice): number => Math.abs(value - simplest);
  return numbersOf(tape)
    .filter(distance)
    .toSorted((a, b) => distance(a) - distance(b));
}

/** Runs of values that lie within `gap` of one another. */
function clusters(tape: Tape, gap: number): NumberChoice[][] {
  const groups: NumberChoice[][] = [];
  for (const choice of unsettled(tape))
    if (Math.abs(choice.value - (groups.at(-1)?.at(-1)!.value ?? Infinity)) <= gap)
      groups.at(-1)!.push(choice);
    else groups.push([choice]);
  return groups.filter((group) => group.length > 1);
}

function pairs(tape: Tape): NumberChoice[][] {
  const numbers = unsettled(tape);
  if (numbers.length > MOST_PAIRED) return [];
  return numbers.flatMap((first, index) => numbers.slice(index + 1).map((second) => [first, second]));
}

/** A pass lists, for a tape, the places to work on; each place yields its edits, boldest first. */
const PASSES: ((tape: Tape) => Iterable<Edit>[])[] = [
  // Every try on a long input is costly, so halves go first.
  (tape) =>
    listsOf(tape).map((found, _, all) =>
      removals(found, all, Math.max(LONG_RUN, found.list.items.length >> 2)),
    ),
  (tape) => tape.flatMap((choice) => ("value" in choice ? [lowerings([choice])] : [])),
  (tape) => listsOf(tape).map((found, _, all) => removals(found, all)),
  (tape) => listsOf(tape).map((found) => blankings(found)),
  (tape) => listsOf(tape).map((found) => [ranking(found)]),
  (tape) => [...clusters(tape, 30), ...clusters(tape, 0)].map(lowerings),
  (tape) => numbersOf(tape).map((choice) => lowerings([choice])),
  (tape) => pairs(tape).map(lowerings),
];

/** Ends when no single edit gives a simpler input that still fails, or when the budget does. */
export async function searchTapes(start: TapedInput, search: TapeSearch): Promise<TapedInput> {
  let best = start;
  const verdicts = new Map([[start.input, true]]);

  async function improve(edits: Iterable<Edit>): Promise<boolean> {
    for (const edit of edits) {
      if (search.exhausted()) break;
      const candidate = await search.replay(edited(best.tape, edit));
      if (!candidate || !isSimpler(candidate.tape, best.tape)) continue;
      if (!verdicts.has(candidate.input)) verdicts.set(candidate.input, await search.fails(candidate.input));
      if (!verdicts.get(candidate.input)) continue;
      best = candidate;
      return true;
    }
    return false;
  }

  for (let before; before !== best;) {
    before = best;
    for (const pass of PASSES) {
      let places = pass(best.tape);
      for (let index = 0; index < places.length && !search.exhausted();) {
        if (await improve(places[index])) places = pass(best.tape);
        else index++;
      }
    }
  }
  return best;
}
