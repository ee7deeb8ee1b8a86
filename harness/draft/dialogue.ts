// The questions that `cases` asks at a terminal.
import { Fault } from "../core/fault.ts";
import { clipped } from "../core/text.ts";
import { besideSample, usualNames } from "./describe.ts";
import type { Range } from "./formula.ts";
import { misfitOf } from "./infer.ts";
import { sightingsOf, type Sample } from "./match.ts";
import { parseBounds, splitRange } from "./ranges.ts";
import { itemsOf, type Shape } from "./shape.ts";

/** The person at the terminal. The command line supplies it, so nothing in this folder prints. */
export interface Person {
  tell(text: string): void;
  /** Nothing after Ctrl-D. */
  ask(question: string): Promise<string | undefined>;
  confirm(question: string): Promise<boolean>;
}

/** Asks until `take` accepts the reply, which it refuses by throwing a Fault. */
export async function askUntil<T>(person: Person, question: string, take: (reply: string) => T): Promise<T> {
  for (;;) {
    const reply = await person.ask(question);
    if (reply === undefined) throw new Fault("No range was given, so nothing was written.");
    try {
      if (reply !== "") return take(reply);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      person.tell(error.message);
    }
  }
}

/** Shows the shapes one by one until the person takes one. */
export async function askShape(
  person: Person,
  shapes: Shape[],
  sample: Sample,
  ranges?: readonly Range[],
): Promise<Shape | undefined> {
  for (const shape of shapes) {
    const names = ranges?.map(({ name }) => name) ?? usualNames(shape);
    person.tell(
      `${shape === shapes[0] ? `${sample.name} reads as` : "Or"}:\n${besideSample(shape, names, sample)}`,
    );
    if (await person.confirm("Is that the shape?")) return shape;
  }
  return undefined;
}

export async function askRanges(person: Person, shape: Shape, samples: readonly Sample[]): Promise<Range[]> {
  const sightings = sightingsOf(shape, samples);
  const items = itemsOf(shape);
  let ranges: Range[] = [];
  for (const [index, usual] of usualNames(shape).entries()) {
    if (index === 0)
      person.tell(
        "Give each range as 1..2e5 or 0..N-1, or paste the statement's 1 ≤ N ≤ 200,000. To rename one, write K=1..9.",
      );
    const item = items.find(({ range }) => range === index)!;
    const seen = clipped(sightings.get(item)?.[0].rows.flat().slice(0, 20).join(" ") ?? "", 24);
    ranges = await askUntil(
      person,
      `${item.kind === "word" ? "Length of " : ""}${usual} (${seen}):`,
      (reply) => {
        const { name, bounds } = splitRange(reply, usual);
        const more = [...ranges, parseBounds(name, bounds, ranges)];
        const misfit = misfitOf(shape, more, samples);
        if (misfit) throw new Fault(misfit);
        return more;
      },
    );
  }
  return ranges;
}
