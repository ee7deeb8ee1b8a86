// A shape with a slot for each range that it needs. The samples fill none: they only refuse what they break.
import { Fault } from "../../base/core/fault.ts";
import { clipped, quoted } from "../../base/core/text.ts";
import { counted } from "../../base/core/units.ts";
import { EXAMPLE, NAME, extentOf, parseBound, rangesIn, valueOf, type Range } from "./formula.ts";
import { Matcher, lengthOf, type Sample } from "./match.ts";
import { blocksOf, countersOf, formsOf, type InputShape, type InputText } from "./shape.ts";

export interface TypedRange {
  name: string;
  bounds: string;
}

/** All that a draft is made from. */
export interface Wishes {
  inputs: InputText[];
  typed: TypedRange[];
  rules: string[];
  statement: string;
  /** For a problem whose judge calls a function: those of its parameters' names that are known. */
  parameters?: (string | undefined)[];
}

/** A word of a sample, with the latest value of each range there. */
export interface Sighting {
  word: string;
  known: number[];
  where: string;
}

export interface Slot {
  name: string;
  /** An integer, an integer that counts others, a length that the input does not spell out, or a word's. */
  measure: "value" | "size" | "items" | "letters";
  seen: Sighting[];
  /** The line or row that it stands in. One bound may be about all the slots of a group. */
  group: unknown;
  /** It has many values, so only a bound in its own group may name it. */
  isMany: boolean;
  /** For a function: whose it is, inside how many lists, and what a statement calls a column. */
  argument?: { name: string; depth: number; column?: string };
  /** Its bounds as they are typed, as far as they are known. */
  min?: string;
  max?: string;
  isTyped?: boolean;
}

export interface Scaffold {
  shape: InputShape;
  slots: Slot[];
  /** How unusual it is. */
  cost: number;
  /** What the samples hold for each item. */
  seen: Map<unknown, Sighting[]>;
}

/** The name of the range for how many rows or cases come before the end. It is always the last. */
export const REPEATS = "repeats";
const USUAL_NAMES = { size: "NMQPRL", value: "KXYZ", many: "ABCDEFG", letters: "SUVW" };
/** The most values, lines or characters that a draft lets one number count. */
export const MOST_COUNTED = 10_000_000;

/** Splits NAME=BOUNDS. The name may be left out only if there is a `defaultName`. */
export function splitRange(text: string, defaultName?: string): TypedRange {
  const pattern = new RegExp(String.raw`^(?:(${NAME}(?:\[\w\])*(?:\.length)?)\s*=)?([^=]+)$`, "u");
  const [, name = defaultName, bounds] = pattern.exec(text.normalize("NFC").trim()) ?? [];
  if (!name || !bounds) throw new Fault(`${quoted(text)} is not a range. ${EXAMPLE}`);
  return { name, bounds };
}

export function isWhole({ min, max }: Slot): boolean {
  return min !== undefined && max !== undefined;
}

export function slotText({ name, min = "MIN", max = "MAX" }: Slot): string {
  return `${name}=${min === max ? min : `${min}..${max}`}`.replace(/\s/g, "");
}

export function namesOf(slots: readonly { name: string }[]): string[] {
  return slots.map(({ name }) => name);
}

export function typedAs(slot: Slot, bounds: string): Slot {
  const [min, ...max] = bounds.split("..");
  return { ...slot, min, max: max.length > 0 ? max.join("..") : min, isTyped: true };
}

export function measured({ measure }: Slot, { word }: Sighting): number {
  return measure === "letters" ? lengthOf(word) : Number(word);
}

export function canName(slot: Slot, earlier: Slot): boolean {
  return !earlier.isMany || earlier.group === slot.group;
}

/** An end that is not known yet is as far out as any. */
export function rangesOf(slots: readonly Slot[]): Range[] {
  return slots.reduce<Range[]>((earlier, slot) => {
    const [min, max] = [slot.min ?? "-1e25", slot.max ?? "1e25"].map((end) => parseBound(end, earlier));
    const extent = [extentOf(min, earlier)[0], extentOf(max, earlier)[1]];
    return [...earlier, { name: slot.name, min, max, extent }];
  }, []);
}

/** Throws a Fault if a sample breaks a range, or if what it asks for cannot be made. */
export function checkSlots(slots: readonly Slot[]): void {
  rangesOf(slots).forEach(({ name, min, max, extent }, index) => {
    const slot = slots[index];
    const hidden = [min, max].flatMap(rangesIn).find((earlier) => !canName(slot, slots[earlier]));
    if (hidden !== undefined)
      throw new Fault(`A bound of ${name} names ${slots[hidden].name}, which has many values.`);
    if (slot.measure !== "value" && slot.max && rangesIn(max).length === 0 && extent[1] > MOST_COUNTED)
      throw new Fault(
        `${name} is a count or a length, and a draft makes at most ${counted(MOST_COUNTED, "item")}.`,
      );
    if (slot.argument && isWhole(slot) && !extent.every(Number.isSafeInteger))
      throw new Fault(`The range of ${name} passes 2^53, where a number in JSON is no longer exact.`);
    for (const sighting of slot.seen) {
      const value = measured(slot, sighting);
      if (value < valueOf(min, sighting.known) || value > valueOf(max, sighting.known))
        throw new Fault(`In ${sighting.where}: ${value} is outside ${clipped(slotText(slot), 80)}.`);
    }
  });
}

/** The samples must fit the shape. A slot that has none of the `names` gets a usual one. */
export function scaffoldOf(shape: InputShape, samples: readonly Sample[], names: string[]): Scaffold {
  const [seen, matcher] = [new Map<unknown, Sighting[]>(), new Matcher()];
  matcher.listener = (part, word, { sample, line, known }) => {
    if (!seen.has(part)) seen.set(part, []);
    seen.get(part)!.push({ word, known: known.slice(), where: `${sample.name}, line ${line + 1}` });
  };
  for (const sample of samples) matcher.blocks(shape, { sample, line: 0, known: [] });
  const slots: Slot[] = [];
  for (const block of blocksOf(shape))
    for (const item of formsOf(block).flat()) {
      if (item.range === undefined) continue;
      const measure =
        item.kind === "word" ? "letters" : countersOf(shape).includes(slots.length) ? "size" : "value";
      const isMany = block.kind === "rows" || item.count !== undefined;
      const usual = USUAL_NAMES[measure === "value" && isMany ? "many" : measure].split("");
      const name =
        names.at(item.range) ?? usual.find((each) => !namesOf(slots).includes(each)) ?? `x${item.range}`;
      slots.push({ name, measure, seen: seen.get(item) ?? [], group: item.count ? item : block, isMany });
    }
  const open = shape.find((block) => block.kind !== "line" && !block.count);
  if (open)
    slots.push({ name: REPEATS, measure: "items", seen: seen.get(open)!, group: shape, isMany: false });
  return { shape, slots, seen, cost: 0 };
}
