// The ways to make a tape of choices simpler, as candidates to try in order.
import type { ListChoice, NumberChoice, Tape } from "../../problem/inputs/choices.ts";

/** What to change: a number's new value, or a list's items to drop as [from, count]. */
export type Edit = Map<NumberChoice | ListChoice, number | [number, number]>;

interface Found {
  list: ListChoice;
  /** Numbers chosen outside the list and before it: one of them probably set its length. */
  before: NumberChoice[];
  /** Numbers chosen after it, such as an index into it. */
  after: NumberChoice[];
}

const NEIGHBOURS = 4;
const LOOKED_BACK = 16;

export function numbersOf(tape: Tape): NumberChoice[] {
  return tape.flatMap((choice) => ("value" in choice ? [choice] : choice.items.flatMap(numbersOf)));
}

export function listsOf(tape: Tape, outer: NumberChoice[] = []): Found[] {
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

export function edited(tape: Tape, edit: Edit): Tape {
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
export function isSimpler(tape: Tape, other: Tape): boolean {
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
export function* lowerings(choices: NumberChoice[]): Generator<Edit> {
  const [first] = choices;
  const towards = ({ value, simplest }: NumberChoice): number => Math.sign(simplest - value);
  for (const value of valuesBelow(first)) {
    const step = Math.abs(value - first.value);
    yield new Map(choices.map((choice) => [choice, choice.value + towards(choice) * step]));
  }
}

/** Drops a run of at least `least` items, and lowers the number that may be the list's length. */
export function* removals({ list, before, after }: Found, all: Found[], least = 1): Generator<Edit> {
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
export function ranking({ list }: Found): Edit {
  const numbers = list.items.flatMap(numbersOf);
  const ranks = new Map(
    [...new Set(numbers.map(({ value }) => value))]
      .toSorted((a, b) => a - b)
      .map((value, rank) => [value, rank]),
  );
  return new Map(numbers.map((choice) => [choice, choice.simplest + ranks.get(choice.value)!]));
}

/** Sets ever shorter runs of a list's items to their simplest. */
export function* blankings({ list }: Found): Generator<Edit> {
  for (let count = list.items.length; count > 1; count >>= 1) {
    for (let from = 0; from < list.items.length; from += count) {
      const numbers = list.items.slice(from, from + count).flatMap(numbersOf);
      if (numbers.some(({ value, simplest }) => value !== simplest))
        yield new Map(numbers.map((choice) => [choice, choice.simplest]));
    }
  }
}
