// The questions that `cases` asks at a terminal, and what it says instead where there is none.
import { Fault } from "../../base/core/fault.ts";
import { clipped } from "../../base/core/text.ts";
import { besideSample } from "./describe.ts";
import { planOf, type Plan } from "./plan.ts";
import { checkSlots, isWhole, slotText, splitRange, type Slot } from "./slots.ts";
import { isBounded, readStatement } from "./statement.ts";
import { faultIn } from "./try-out.ts";
import { say } from "../../base/core/language.ts";

/** The person at the terminal. The command line supplies it, so nothing in this folder prints. */
export interface Person {
  tell(text: string): void;
  /** Nothing after Ctrl-D. */
  ask(question: string): Promise<string | undefined>;
  confirm(question: string): Promise<boolean>;
}

/** Nothing if there are no lines. */
export function listed(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? [[heading, ...lines].join("\n  ")] : [];
}

/** JSON shows the shape of a function's arguments, so that needs no picture. */
export function pictureOf(plan: Plan): string[] {
  return plan.wishes.parameters ? [] : [besideSample(plan, plan.wishes.inputs[0])];
}

export function stated({ slots }: Plan): string[] {
  const known = slots.filter(({ min, max, isTyped }) => !isTyped && (min ?? max) !== undefined);
  return listed(say.fromStatement`From the statement:`, known.map(slotText));
}

function meaningOf({ name, measure, seen, argument }: Slot): string {
  const example = clipped(
    seen
      .slice(0, 12)
      .map(({ word }) => word)
      .join(" "),
    24,
  );
  if (measure === "items" && !argument)
    return say.howManyBeforeEnd`${name}, how many come before the end (${example})`;
  const isLength = /items|letters/.test(measure) && !name.endsWith(".length");
  return `${isLength ? "Length of " : ""}${name} (${example})`;
}

export function missingRanges(plan: Plan): Fault {
  const missing = plan.slots.filter((slot) => !isWhole(slot));
  const lines = [
    ...pictureOf(plan),
    ...stated(plan),
    ...listed(say.notRead`Not read:`, plan.unread),
    ...listed(say.noRanges`Nothing was written, since these have no range:`, missing.map(meaningOf)),
    say.callAgain`Call again, and add: ${missing.map((slot) => slotText(slot).replace(/.*[[(*].*/, '"$&"')).join(" ")}`,
  ];
  return new Fault(lines.join("\n"));
}

/** It is in a statement's words, and not a range as it is typed. */
export function isProse(text: string): boolean {
  return /[<≤≦⩽\n]|\\le|[\p{L}.] \p{L}|이[상하]/u.test(text);
}

/** A reply is a range or some of the statement. A lone bound is the answer, whatever it is called. */
function replied({ bare, wishes }: Plan, { name, argument }: Slot, reply: string): Plan {
  const [only, other] = readStatement(reply).mentions.filter(isBounded);
  const ends = only && !other ? [only.lows[0] ?? only.least, only.highs[0]].filter(Boolean) : [];
  if (isProse(reply) && (ends.length < 2 || reply.includes("\n")))
    return planOf(bare, { ...wishes, statement: `${wishes.statement}\n${reply}`.trim() });
  const range = splitRange(isProse(reply) ? ends.join("..") : reply, name);
  return planOf(bare, { ...wishes, typed: [...wishes.typed, argument ? { ...range, name } : range] });
}

/** Asks until every range is whole. */
export async function askRanges(person: Person, first: Plan): Promise<Plan> {
  let plan = first;
  for (const text of stated(plan)) person.tell(text);
  if (!plan.slots.every(isWhole))
    person.tell(
      say.giveRanges`Give each range as 1..2e5 or 0..N-1, or paste the statement's bounds, one or all.`,
    );
  while (!plan.slots.every(isWhole)) {
    const slot = plan.slots.find((each) => !isWhole(each))!;
    const half = (slot.min ?? slot.max) === undefined ? "" : say.soFar`, so far ${slotText(slot)}`;
    const reply = await person.ask(`${meaningOf(slot)}${half}:`);
    if (reply === undefined) throw new Fault(say.noReply`There was no reply, so nothing was written.`);
    const fault = faultIn(() => {
      const next = replied(plan, slot, reply);
      checkSlots(next.slots);
      if (next.wishes.statement !== plan.wishes.statement)
        person.tell(stated(next)[0] ?? say.noBound`No bound was found in that.`);
      plan = next;
    });
    if (fault && reply !== "") person.tell(fault);
  }
  return plan;
}
