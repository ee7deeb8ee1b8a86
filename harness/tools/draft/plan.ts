// The shapes that the samples allow, each with what the user and the statement say of its ranges.
import { Fault } from "../../base/core/fault.ts";
import { folded } from "../../base/core/names.ts";
import { counted } from "../../base/core/units.ts";
import { argumentScaffold } from "./arguments.ts";
import { bound, named, type Binding } from "./binding.ts";
import { outlineOf } from "./describe.ts";
import { rangeOf, rangesIn } from "./formula.ts";
import { sampleOf } from "./match.ts";
import { candidatesFor } from "./search.ts";
import { countersOf, countsOf, formsOf, itemsOf, repeatsOf, type InputShape } from "./shape.ts";
import { REPEATS, checkSlots, isWhole, namesOf, rangesOf, scaffoldOf, typedAs } from "./slots.ts";
import type { Scaffold, Wishes } from "./slots.ts";
import { isBounded, readStatement, type Sentence } from "./statement.ts";
import { faultIn } from "./try-out.ts";

export interface Plan extends Scaffold, Binding {
  /** As it was before any range was known. */
  bare: Scaffold;
  wishes: Wishes;
  sentences: Sentence[];
}

const MOST_OFFERED = 4;
/** What a bound that has no place costs a shape, and how much more than the best a shape may cost and be as likely. */
const COST = { unread: 3, missing: 0.75, tie: 0.5, rival: 3, farFetched: 2 };
/** A statement's "1 x" or "2 l r" at the start of a line: one of the forms that a row can have. */
const ROW_FORM = /^\W*\d(?: [A-Za-z]\w?\b)+ ?(?::|$)/;

export function planOf(bare: Scaffold, wishes: Wishes): Plan {
  const names = bare.slots.flatMap(({ name, argument }) => (argument ? [argument.name, name] : []));
  const { mentions, sentences } = readStatement(wishes.statement, names);
  const given = wishes.parameters ? [...bare.slots] : named(bare.slots, mentions);
  const strays = wishes.typed.filter(({ name, bounds }) => {
    const at = given.findIndex(
      (slot) => !slot.isTyped && [slot.name, slot.name.replace(/_[a-z]+$/, "")].includes(name),
    );
    if (at < 0) return true;
    const own = given.slice(at).filter((slot, index) => index === 0 || slot.argument?.name === name);
    const parts = bounds.split(":");
    if (parts.length > own.length)
      throw new Fault(`The range of ${name} has too many parts. They are ${namesOf(own).join(" : ")}.`);
    // A second part that is the last stands for all the columns.
    if (parts.length === 2 && own[1].argument!.column) parts.push(...own.slice(2).map(() => parts[1]));
    parts.forEach((part, index) => (given[at + index] = typedAs(own[index], part)));
    return false;
  });
  const { slots, sums, unread } = bound(given, mentions);
  for (const { name, bounds } of strays) {
    const at = slots.findIndex((slot) => !isWhole(slot) && !slot.argument);
    if (at < 0) throw new Fault(`${name} is not one of the input's names: ${namesOf(slots).join(", ")}.`);
    slots[at] = typedAs({ ...slots[at], name }, bounds);
  }
  // A word that is one of a few needs no length.
  for (const { range = -1, name = slots[range]?.name } of itemsOf(bare.shape))
    if (range >= 0 && wishes.rules.some((rule) => folded(rule).startsWith(folded(`${name}:oneOf=`))))
      slots[range] = typedAs(slots[range], "0..1e6");
  unread.push(...sentences.flatMap(({ text, hasUnreadBound }) => (hasUnreadBound ? text : [])));
  return { ...bare, slots, bare, wishes, sums, sentences, unread };
}

/** Likeliest first. Only the shape of a whole set of typed ranges must take just so many. */
function linePlans(wishes: Wishes, isTyped: boolean): Plan[] {
  const { typed, statement, rules } = wishes;
  const samples = wishes.inputs.map(sampleOf);
  const { mentions, sentences } = readStatement(statement);
  const forms = sentences.filter(({ text }) => ROW_FORM.test(text)).length;
  const names = namesOf(typed).filter((name) => name !== REPEATS);
  const scaffold = (shape: InputShape): Scaffold => scaffoldOf(shape, samples, isTyped ? names : []);
  const spelt = rules.flatMap((rule) => /^(.*):(?:digits|letters)/i.exec(rule)?.[1] ?? []);
  function accepts(shape: InputShape): boolean {
    const bare = scaffold(shape);
    // A word needs no range only if it looks like one of a few: it is a letter, or it comes again.
    const areFew = itemsOf(shape).every((item) => {
      const words = bare.seen.get(item)?.map(({ word }) => word) ?? [];
      const { size } = new Set(words);
      return item.kind !== "keyword" || (size > 1 && (size < words.length || words.join("").length === size));
    });
    const tags = itemsOf(shape).filter(({ kind }) => kind === "tag");
    if (!areFew || (forms > 1 && tags.length !== forms)) return false;
    const isMistaken = bare.slots.some((slot) => slot.measure !== "letters" && spelt.includes(slot.name));
    return !isTyped || (!isMistaken && !faultIn(() => checkSlots(planOf(bare, wishes).slots)));
  }
  // The statement's names may lead to a shape that is unlikely without them.
  const { size } = new Set(
    mentions.filter(isBounded).flatMap(({ name = "" }) => /^(?!SUM_)\w+$/.exec(name) ?? []),
  );
  const wanted = isTyped ? [names.length] : [undefined, ...(size > 0 ? [size] : [])];
  const candidates = wanted.flatMap((count) => candidatesFor(samples, accepts, count));
  const unique = new Map(candidates.map((each) => [JSON.stringify(each.shape), each]));
  return Array.from(unique.values(), ({ shape, cost }) => planOf({ ...scaffold(shape), cost }, wishes));
}

const SIZE_NAME =
  /^([nmqthwrcve]|tc|rows?|col(umn)?s?|height|width|size|len(gth)?|count|cnt|tests?|cases|queries)$/i;
const WIDTH_NAME = /^(w|c|width|col(umn)?s?)$/i;
const TEXT_NAME = /^(s|str\w*|word|text|digits|bits)\d?$/i;
const PAIR_NAMES = /^(u v|l r|s e|a b|c d|i j|U V|L R|(\w*)[xX](\w*) \2[yY]\3|(\w+)1 \4[2])$/;

/** What a shape costs by the habits of statements: N counts something, sizes come in order of use, x goes with y. */
function costOfHabits({ shape, slots }: Scaffold): number {
  const ranges = rangesOf(slots);
  const nameOf = (range = -1): string => slots[range]?.name ?? "";
  const [counters, uses] = [countersOf(shape), countsOf(shape).flatMap(rangesIn)];
  const bounding = ranges.flatMap(({ max }) => rangesIn(max));
  // Columns that have no bound yet may turn out to hold the nodes of a graph.
  if (
    slots.some(({ group, max }, at) => !max && at > 1 && group === shape[1] && group === slots[at - 1].group)
  )
    bounding.push(0);
  const idle = slots.filter(
    ({ measure, isMany }, range) => measure === "value" && !isMany && !bounding.includes(range),
  );
  const costs = [
    ...idle.map(({ name }) => (/^[nmqt]$/i.test(name) ? 2 : SIZE_NAME.test(name) ? 0.75 : 0)),
    // Above a square sample, "3 3" is likelier its two sides than one side and a value that happens to match.
    idle.length > 0 && uses.length > counters.length ? 1 : 0,
    ...counters.map(
      (range, at) => (SIZE_NAME.test(nameOf(range)) ? 0 : 0.5) + (range < counters[at - 1] ? 0.5 : 0),
    ),
    ...slots.map(({ name, measure, isMany, seen, max }) => {
      if (isMany && /^[nmq]$/i.test(name)) return 1;
      return max && measure === "letters" && TEXT_NAME.test(name) && seen[0]?.word.length > 2 ? -3.5 : 0;
    }),
    ...itemsOf(shape).map(({ count, range = -2 }) =>
      count && PAIR_NAMES.test(`${nameOf(range)} ${nameOf(range + 1)}`) ? 1 : 0,
    ),
    ...repeatsOf(shape).map(({ count, ...block }) => {
      const [[first, second] = [], otherForm] = formsOf(block);
      const [counter, top] = [nameOf(rangesIn(count)[0]), ranges[second?.range ?? -1]?.max];
      // Queries that hold no index may well be of several kinds, and pairs of indexes are often N - 1.
      if (otherForm) return /^q$/i.test(counter) && rangesIn(top).length === 0 ? -2.5 : 0;
      if (first && rangesIn(top).length > 0 && count === `$${rangesIn(top)[0]} - 1`) return -2;
      return WIDTH_NAME.test(nameOf(rangeOf(count))) ? 1 : 0;
    }),
  ];
  return costs.reduce((sum, cost) => sum + cost, 0);
}

function ranked(plans: Plan[]): Plan[] {
  const weighed = plans.map((plan) => {
    const whole = plan.slots.filter(isWhole).length;
    const gaps = COST.unread * plan.unread.length + COST.missing * (plan.slots.length - whole) - whole;
    return { ...plan, cost: plan.cost + costOfHabits(plan) + (plan.wishes.statement ? gaps : 0) };
  });
  return weighed
    .toSorted((a, b) => a.cost - b.cost)
    .filter(({ cost }, rank, [best]) => rank < MOST_OFFERED && cost < best.cost + COST.rival);
}

/** Likeliest first. `doubt` says why the first should not be taken without asking, or why there is none. */
export function plansFor(wishes: Wishes): { plans: Plan[]; doubt?: string } {
  if (wishes.parameters) return { plans: [planOf(argumentScaffold(wishes), wishes)] };
  const typed = wishes.typed.filter(({ name }) => name !== REPEATS);
  const isTyped = !wishes.statement && typed.length > 0;
  const plans = ranked(linePlans(wishes, isTyped));
  const [best, second] = plans as (Plan | undefined)[];
  // Almost anything fits a far-fetched shape, so a mistake in the ranges must not be what led to it.
  const bar = (best?.bare.cost ?? Infinity) - COST.farFetched;
  const [natural] = isTyped && bar >= typed.length ? plansFor({ ...wishes, typed: [] }).plans : [];
  if (natural && natural.bare.cost <= bar) {
    const slots = natural.slots.filter(({ name }) => name !== REPEATS);
    const given = typed.map(({ name, bounds }, at) => typedAs({ ...slots[at], name }, bounds));
    const count = `That takes ${counted(slots.length, "range")} (${namesOf(slots).join(", ")}), not ${typed.length}.`;
    const objection = slots.length === typed.length ? faultIn(() => checkSlots(given)) : count;
    if (objection) return { plans, doubt: `The samples look like "${outlineOf(natural)}". ${objection}` };
  }
  if (!best) return { plans, doubt: "The samples have no shape that a draft knows." };
  const isTied = second && second.cost < best.cost + COST.tie && best.slots.every(isWhole);
  return { plans, doubt: isTied ? "The samples fit more than one shape equally well." : undefined };
}
