// Gives a statement's bounds to the slots. A bound goes where its name says. One with no name goes to a slot
// only if it suits no other, and no other bound suits that slot. Whatever finds no place is returned as unread.
import { unlessFault } from "../../base/core/fault.ts";
import { folded } from "../../base/core/names.ts";
import { extentOf, parseBound, rangesIn, valueOf, type Formula, type Range } from "./formula.ts";
import { REPEATS, canName, checkSlots, measured, namesOf, rangesOf, type Slot } from "./slots.ts";
import { isBounded, type Mention } from "./statement.ts";
import { faultIn } from "./try-out.ts";

/** What a bound of each measure can be about, likeliest first. */
const SUITS: Record<Mention["measure"], Slot["measure"][][]> = {
  value: [["value"], ["size"]],
  count: [["size", "items"], ["value"]],
  length: [["items", "letters"], ["size"]],
  letters: [["letters"]],
};
const INNER = /원소|요소|각 |모든|담긴|들어|element|each/i;
const SEVERAL = /모든|모두|각|[두세네] |들[은의]|\b(all|each|both|integers|numbers)\b/i;
const DERIVED = /답|결과|합|곱|차이?[는가]|return|answer|result|sum|total|product/i;
const NAME_AND_OFFSET = /^([A-Za-z]\w*)([-+]\d+)?$/;

function parsed(bound: string, earlier: readonly Range[] = []): Formula | undefined {
  return unlessFault(() => parseBound(bound, earlier));
}

/** Whether the samples keep those of the mention's bounds that are plain numbers. */
function holds({ lows, highs }: Mention, slot: Slot): boolean {
  const values = slot.seen.map((sighting) => measured(slot, sighting));
  const [least, most] = [lows, highs].map((ends) => ends.map((end) => valueOf(parsed(end) ?? "NaN")));
  return !values.some((value) => least.some((low) => value < low) || most.some((high) => value > high));
}

function suits(mention: Mention, slot: Slot): boolean {
  return SUITS[mention.measure].flat().includes(slot.measure) && holds(mention, slot);
}

/** Names the slots of an input of lines, in the order in which the statement first speaks of its values. */
export function named(slots: Slot[], mentions: Mention[]): Slot[] {
  const keyOf = (mention: Mention): unknown => mention.name ?? mention;
  const firsts = mentions.filter((mention, at) => mentions.map(keyOf).indexOf(keyOf(mention)) === at);
  const order = firsts.filter(({ name = "" }) => /^(?!SUM_)\w*$/.test(name));
  const gainOf = (first: Mention, slot: Slot): number => {
    const own = mentions.filter((each) => keyOf(each) === keyOf(first) && isBounded(each));
    if (slot.name === REPEATS || (/_[a-z]/.test(first.name ?? "") && !slot.isMany)) return -Infinity;
    return own.length === 0 ? 3 : !own.some((each) => suits(each, slot)) ? -Infinity : first.name ? 8 : 2;
  };
  // best[j] is the best naming of the slots so far from the first j mentions.
  let best = [...order, undefined].map(() => ({ gain: 0, names: [] as (string | undefined)[] }));
  for (const slot of slots) {
    const next = best.map(({ gain, names }) => ({ gain, names: [...names, undefined] }));
    order.forEach((each, at) => {
      const taking = { gain: best[at].gain + gainOf(each, slot), names: [...best[at].names, each.name] };
      next[at + 1] = [next[at + 1], next[at], taking].reduce((a, b) => (b.gain > a.gain ? b : a));
    });
    best = next;
  }
  const { names } = best.at(-1)!;
  const taken = [...order.map(({ name }) => name), ...namesOf(slots)];
  const spares = "ABCDEFGHXYZUVW".split("").filter((name) => !taken.includes(name));
  const isClaimed = (usual: string): boolean => order.some(({ name }) => name === usual);
  return slots.map((slot, at) => ({
    ...slot,
    name: names[at] ?? (isClaimed(slot.name) ? (spares.shift() ?? `x${at + 1}`) : slot.name),
  }));
}

function isAbout(mention: Mention, slot: Slot): boolean {
  const { name = "", measure, about } = mention;
  const { argument } = slot;
  if (!suits(mention, slot)) return false;
  if (!argument) return name === slot.name;
  if (argument.column && [slot.name, argument.column].includes(name)) return true;
  if (!`${name}_`.startsWith(`${argument.name}_`) || /_\d+$/.test(name)) return false;
  if (argument.depth === 0 && slot.measure === "value") return true;
  const depth =
    name.slice(argument.name.length).split("_").length - 1 || Number(INNER.test(about.replace(name, "")));
  return measure === "length" || slot.measure === "items"
    ? depth === argument.depth
    : depth > 0 === argument.depth > 0;
}

function isOneGroup([first, ...others]: Slot[]): boolean {
  return first && others.every(({ group, measure }) => group === first.group && measure === first.measure);
}

/** The slots that each bound is about. */
function placesOf(slots: Slot[], mentions: Mention[]): Map<Mention, Slot[]> {
  const places = new Map<Mention, Slot[]>();
  for (const mention of mentions.filter(({ name }) => name)) {
    const about = slots.filter((slot) => isAbout(mention, slot));
    if (isOneGroup(about)) places.set(mention, about);
  }
  function candidates(mention: Mention): Slot[] {
    const isOpen = (slot: Slot): boolean =>
      ![...places].some(([other, about]) => about.includes(slot) && other.highs.length > 0);
    const tiers = SUITS[mention.measure].map((measures) =>
      slots.filter((slot) => measures.includes(slot.measure) && isOpen(slot) && holds(mention, slot)),
    );
    return tiers.find(({ length }) => length > 0) ?? [];
  }
  const nameless = mentions.filter(({ name, about }) => !name && !DERIVED.test(about));
  // Each that is placed may leave another with a single place.
  for (const mention of nameless.flatMap(() => nameless)) {
    const own = candidates(mention);
    const rivals = nameless.filter((other) => other !== mention && !places.has(other)).flatMap(candidates);
    const isSure = own.length === 1 || (isOneGroup(own) && SEVERAL.test(mention.about));
    if (!places.has(mention) && isSure && !own.some((slot) => rivals.includes(slot)))
      places.set(mention, own);
  }
  return places;
}

/** One end of a slot's range, as one mention has it. */
interface Claim {
  slot: Slot;
  end: "min" | "max";
  bound: string;
  mention: Mention;
  isTurned?: boolean;
}

function claimsOf(slots: Slot[], mention: Mention, about: Slot[] = []): Claim[] {
  const find = (name?: string): Slot | undefined =>
    slots.find((slot) => name && [slot.name, slot.argument?.column].includes(name));
  const [, left, operator, right] = /^(\w+)([*+])(\w+)$/.exec(mention.name ?? "") ?? [];
  const both = slots.filter((slot) => slot.name === left || slot.name === right);
  if (both.length === 2 && mention.highs.length === 1 && /^[01]?$/.test(mention.lows.join())) {
    const bound = `${mention.highs[0].replace(/^.+[-+].*/, "($&)")}${operator === "*" ? "/" : "-"}${both[0].name}`;
    return [{ slot: both[1], end: "max", bound, mention }];
  }
  const ends = [...mention.lows, ...mention.highs];
  return about.flatMap((slot) =>
    ends.flatMap((text, at): Claim[] => {
      const end = at < mention.lows.length ? "min" : "max";
      const bound = text.replace(/\w+/g, (word) => find(word)?.name ?? word);
      const [, name, offset = ""] = NAME_AND_OFFSET.exec(bound) ?? [];
      const later = find(name);
      if (!later || slots.indexOf(later) < slots.indexOf(slot)) return [{ slot, end, bound, mention }];
      // K ≤ N, where N comes later, is a bound on N.
      const turned = slot.name + offset.replace(/[-+]/, (sign) => (sign === "-" ? "+" : "-"));
      return [{ slot: later, end: end === "min" ? "max" : "min", bound: turned, mention, isTurned: true }];
    }),
  );
}

/** The end that all the claims make. Those that cannot be kept are passed to `refuse`. */
function endOf(claims: Claim[], earlier: Slot[], refuse: (claim: Claim) => void): string | undefined {
  const ranges = rangesOf(earlier);
  const usable = claims.flatMap((claim) => {
    const formula = parsed(claim.bound, ranges);
    if (!formula || !rangesIn(formula).every((at) => canName(claim.slot, earlier[at])))
      return refuse(claim) ?? [];
    const [least, most] = extentOf(formula, ranges);
    return { ...claim, reach: claim.end === "max" ? most : -least, isNumber: rangesIn(formula).length === 0 };
  });
  // Of two numbers, the tighter may hold for only some tests, so taking it could narrow the range.
  const [number, ...others] = usable.filter(({ isNumber }) => isNumber).toSorted((a, b) => b.reach - a.reach);
  others.filter(({ reach }) => reach < number.reach).forEach(refuse);
  const formulas = usable.filter(({ isNumber }) => !isNumber);
  if (number && formulas.every(({ reach }) => reach > number.reach)) formulas.unshift(number);
  const bounds = [...new Set(formulas.map(({ bound }) => bound))];
  const tightest = claims[0]?.end === "max" ? "min" : "max";
  return bounds.length > 1 ? `${tightest}(${bounds.join(", ")})` : bounds.at(0);
}

export interface Binding {
  slots: Slot[];
  /** Bounds on a sum, as rules. */
  sums: [rule: string, text: string][];
  unread: string[];
}

/** A range that was typed stays as it is. */
export function bound(slots: Slot[], all: Mention[]): Binding {
  const mentions = all.filter(isBounded);
  const places = placesOf(slots, mentions);
  const [sums, unread] = [[] as Binding["sums"], new Set<string>()];
  const claims = mentions.flatMap((mention) => {
    const own = claimsOf(slots, mention, places.get(mention));
    const summed = slots.find(({ name }) => folded(`SUM_${name}`) === folded(mention.name ?? ""));
    if (summed && mention.highs.length === 1)
      sums.push([`${summed.name}:maxSum=${mention.highs[0]}`, mention.text]);
    else if (own.length === 0) unread.add(mention.text);
    return own;
  });
  // K ≤ N ≤ 100 bounds K too, though N comes later.
  for (const { slot, end, bound: name, mention } of claims.filter(({ isTurned }) => isTurned)) {
    const earlier = slots.find((each) => each.name === name);
    const outer = claims.find(
      (claim) => claim.slot === slot && claim.end !== end && parsed(claim.bound) !== undefined,
    );
    if (earlier && outer && !claims.some((claim) => claim.slot === earlier && claim.end === outer.end))
      claims.push({ ...outer, slot: earlier, mention });
  }
  const filled: Slot[] = [];
  for (const slot of slots) {
    const own = claims.filter((claim) => claim.slot === slot);
    const refuse = ({ mention }: Claim): void => void unread.add(mention.text);
    const ends = ["min", "max"].map((end) => own.filter((claim) => claim.end === end));
    const [min, max] = ends.map((each) => endOf(each, filled, refuse));
    const stated = { ...slot, min: min ?? own.find(({ mention }) => mention.least)?.mention.least, max };
    const fits = !slot.isTyped && !faultIn(() => checkSlots([...filled, stated]));
    if (!fits && !slot.isTyped) own.forEach(refuse);
    filled.push(fits ? stated : slot);
  }
  return { slots: filled, sums, unread: [...unread] };
}
