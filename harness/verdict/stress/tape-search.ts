// Shrinks the generator's choices, not the text, so that every candidate is an input it could have made.
import type { NumberChoice, Tape } from "../../problem/inputs/choices.ts";
import {
  blankings,
  edited,
  isSimpler,
  listsOf,
  lowerings,
  numbersOf,
  ranking,
  removals,
  type Edit,
} from "./tape-edits.ts";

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
