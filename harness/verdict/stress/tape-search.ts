// Shrinks the generator's choices, not the text, so that every candidate is an input it could have made.
import type { NumberChoice, Tape } from "../../problem/cases/choices.ts";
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

function equalValues(tape: Tape): NumberChoice[][] {
  const groups = new Map<string, NumberChoice[]>();
  for (const choice of numbersOf(tape)) {
    const key = `${choice.value} ${choice.simplest}`;
    (groups.get(key) ?? groups.set(key, []).get(key)!).push(choice);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

/** A pass lists, for a tape, the places to work on; each place yields its edits, boldest first. */
const PASSES: ((tape: Tape) => Iterable<Edit>[])[] = [
  (tape) => tape.flatMap((choice) => ("value" in choice ? [lowerings([choice])] : [])),
  (tape) => listsOf(tape).map((found, _, all) => removals(found, all)),
  (tape) => listsOf(tape).map((found) => blankings(found)),
  (tape) => listsOf(tape).map((found) => [ranking(found)]),
  (tape) => equalValues(tape).map((group) => lowerings(group)),
  (tape) => numbersOf(tape).map((choice) => lowerings([choice])),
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
