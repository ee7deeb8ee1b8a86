// The questions that `cases` asks at a terminal.
import { Fault } from "../../base/core/fault.ts";
import { clipped } from "../../base/core/text.ts";
import { besideSample } from "./describe.ts";
import { misfitOf } from "./infer.ts";
import { occurrencesOf } from "./match.ts";
import { parseRanges, splitRange } from "./ranges.ts";
import { isRule, ruleText, ruleWithMeaning } from "./rules.ts";
import { itemsOf, type Sample, type InputShape } from "./shape.ts";
import { fill, isWhole, slotText, type Slot } from "./slots.ts";
import { isBounded, readStatement, type Mention } from "./statement.ts";
import type { InputRule } from "./vocabulary.ts";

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
    if (reply === undefined) throw new Fault("There was no reply, so nothing was written.");
    try {
      return take(reply);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (reply !== "") person.tell(error.message);
    }
  }
}

/** Shows the shapes one by one until the person takes one. */
export async function askShape<T extends { shape: InputShape; slots: Slot[] }>(
  person: Person,
  choices: T[],
  sample: Sample,
): Promise<T | undefined> {
  for (const choice of choices) {
    const names = choice.slots.map(({ name }) => name);
    person.tell(
      `${choice === choices[0] ? `${sample.name} reads as` : "Or"}:\n${besideSample(choice.shape, names, sample)}`,
    );
    if (await person.confirm("Is that the shape?")) return choice;
  }
  return undefined;
}

/** A bound that found no place is often the sign of a wrong shape. */
export function understood(slots: Slot[], mentions: Mention[] = []): string {
  const unused = mentions
    .filter(isBounded)
    .flatMap(({ name }) => (name && !slots.some((slot) => slot.name === name) ? name : []));
  const left = unused.length > 0 ? `\nNot used: its bounds on ${[...new Set(unused)].join(", ")}` : "";
  const texts = slots
    .filter(({ min, max }) => min ?? max)
    .map((slot) => `${slotText(slot)}${slot.byPosition ? " (not named there, so matched by position)" : ""}`);
  return `From the statement:${texts.map((text) => `\n  ${text}`).join("") || " no bounds"}${left}`;
}

/** Whether a reply is in a statement's words, and not a range as it is typed. */
export function isProse(reply: string): boolean {
  return /[<≤≦⩽\n]|\\le|[\p{L}.] \p{L}|이[상하]/u.test(reply);
}

/** Asks for the ranges that are not whole yet. `texts` gathers the statements that are pasted. */
export async function askRanges(
  person: Person,
  shape: InputShape,
  samples: readonly Sample[],
  known: Slot[],
  texts: string[],
): Promise<Slot[]> {
  const occurrences = occurrencesOf(shape, samples);
  let slots = known;
  function pasted(reply: string, index: number): Slot[] {
    const { mentions, doubts } = readStatement(reply);
    const bounded = mentions.filter(isBounded);
    // A lone range is the answer to the question, whatever it is called.
    const [only] = bounded.length === 1 ? bounded : [];
    const found = fill(
      shape,
      samples,
      only
        ? [{ ...only, name: only.name?.replace(/_[a-z]+$/, ""), isLength: slots[index].isLength! }]
        : mentions,
      slots.slice(0, index),
    ).slots;
    if (found.slice(index).every(({ min, max }) => (min ?? max) === undefined))
      throw new Fault("That has no bounds that the samples fit. Give the range as in 1..2e5.");
    person.tell([only ? understood(found.slice(index)) : understood(found, mentions), ...doubts].join("\n"));
    texts.push(reply);
    return slots.map((slot, at) =>
      isWhole(slot) || (found[at].min ?? found[at].max) === undefined ? slot : found[at],
    );
  }
  function typed(reply: string, index: number): Slot[] {
    const { name, bounds } = splitRange(reply, slots[index].name);
    const earlier = slots.slice(0, index).map(slotText);
    const misfit = misfitOf(shape, parseRanges([...earlier, `${name}=${bounds}`]), samples);
    if (misfit) throw new Fault(misfit);
    const [min, max = min] = bounds.split("..");
    return slots.with(index, { name, min, max, isLength: slots[index].isLength });
  }
  if (!slots.every(isWhole))
    person.tell(
      "Give each range as 1..2e5 or 0..N-1, or paste the statement's bounds, one or all. To rename one, write K=1..9.",
    );
  for (let index; (index = slots.findIndex((slot) => !isWhole(slot))) >= 0;) {
    const [at, slot] = [index, slots[index]];
    const item = itemsOf(shape).find(({ range }) => range === at)!;
    const seen = clipped(occurrences.get(item)?.[0].rows.flat().slice(0, 20).join(" ") ?? "", 24);
    const half = (slot.min ?? slot.max) === undefined ? "" : `, so far ${slotText(slot)}`;
    slots = await askUntil(
      person,
      `${slot.isLength ? "Length of " : ""}${slot.name} (${seen})${half}:`,
      (reply) => (isProse(reply) ? pasted : typed)(reply, at),
    );
  }
  return slots;
}

/** Offers the rules by number, and returns what `take` makes of those chosen and of any others that are typed. */
export function askRules<T>(
  person: Person,
  heading: string,
  offered: InputRule[],
  take: (rules: string[]) => T,
): Promise<T> {
  person.tell(
    [heading, ...offered.map((rule, index) => `  ${index + 1}. ${ruleWithMeaning(rule)}`)].join("\n"),
  );
  return askUntil(
    person,
    "Which does the statement promise? Give numbers or other rules, or Enter for none:",
    (reply) =>
      take(
        (reply.match(/\d+|[^\s,]\S*/g) ?? []).map((word) => {
          if (isRule(word)) return word;
          const rule = offered[Number(word) - 1] as InputRule | undefined;
          if (!rule)
            throw new Fault(
              `Give numbers up to ${offered.length}, or rules such as ${ruleText(offered[0])}.`,
            );
          return ruleText(rule);
        }),
      ),
  );
}
