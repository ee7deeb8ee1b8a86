// Settles the shape and the ranges of an input of lines, from what was typed, a statement and the person's replies.
import { Fault } from "../../base/core/fault.ts";
import { folded } from "../../base/core/names.ts";
import { quoted } from "../../base/core/text.ts";
import { counted } from "../../base/core/units.ts";
import { besideSample, outlineOf } from "./describe.ts";
import { askRanges, askShape, isProse, understood, type Person } from "./dialogue.ts";
import { UNKNOWN_SHAPE, infer, likelyShapes, misfitOf } from "./infer.ts";
import { sampleOf } from "./match.ts";
import { parseRanges, splitRange } from "./ranges.ts";
import { rangeCountOf, type InputText, type Layout, type Sample, type InputShape } from "./shape.ts";
import { fill, isWhole, slotText, slotsOf, type Filling, type Slot } from "./slots.ts";
import { isBounded, readStatement } from "./statement.ts";

export interface Wishes {
  inputs: InputText[];
  /** As typed: NAME=MIN..MAX, or a statement's 1 ≤ N, M ≤ 1,000. */
  ranges: string[];
  /** The names that rules have shown to be words. */
  words: string[];
  /** The text of a statement. Those that are pasted at a prompt are added. */
  statements: string[];
  /** Which of the shapes in a message or note to take, from 1; or the outline of an earlier draft's. */
  shape?: number | string;
  /** Absent where nobody can be asked. */
  person?: Person;
}

export interface Settled {
  layout: Layout;
  /** The ranges as they would be typed, with the rules that say which are lengths. */
  typed: string[];
  outline: string;
  /** What the user has not seen yet of how the samples and the statement were read. */
  reading: string[];
  /** Less likely shapes that fit too, numbered as `shape` takes them. */
  rivals?: string[];
  guesses?: string[];
}

/** The samples' shape is unknown or unsure, so the user may have to write the file by hand. */
export class NoDraft extends Fault {}

const SHOWN_SAMPLE_LINES = 3;

/** One word can hold several ranges, as "1 ≤ l ≤ r ≤ N" does. */
export function typedSlots(texts: readonly string[]): Slot[] {
  return texts.reduce<Slot[]>((earlier, text) => {
    if (!isProse(text)) {
      const { name, bounds } = splitRange(text);
      const [min, ...max] = bounds.split("..");
      return [...earlier, { name, min, max: max.length > 0 ? max.join("..") : min }];
    }
    const slots = slotsOf(
      readStatement(text, [], false).mentions.filter(isBounded),
      earlier.map(({ name }) => name),
    );
    if (slots.length > 0 && slots.every(isWhole)) return [...earlier, ...slots];
    throw new Fault(
      `${quoted(text)} needs a lower and an upper bound for each name. A range is written like N=1..2e5.`,
    );
  }, []);
}

class Settler {
  private readonly wishes: Wishes;
  private readonly samples: Sample[];
  /** The first that is long enough to show a shape. */
  private readonly shown: Sample;

  constructor(wishes: Wishes) {
    this.wishes = wishes;
    this.samples = wishes.inputs.map(sampleOf);
    this.shown = this.samples.find(({ lines }) => lines.length >= SHOWN_SAMPLE_LINES) ?? this.samples[0];
  }

  /** Takes the ranges that the statement has, if there is one, and asks for the others. */
  async fromStatement(typed: Slot[]): Promise<Settled> {
    const { person, statements, words } = this.wishes;
    const { mentions, doubts } = readStatement(statements.join("\n"));
    const stated = slotsOf(mentions.filter(isBounded));
    // The names and bounds may lead to a shape that is unlikely without them.
    const suggested = stated.length > 0 && stated.every(isWhole) ? this.shapesFor(stated) : [];
    const worth = ({ score, slots }: Filling): number =>
      score - slots.filter((slot) => !isWhole(slot)).length / 2;
    const fillings = [...suggested, ...likelyShapes(this.samples)]
      .map((shape) => fill(shape, this.samples, mentions))
      .map((filling) => ({
        ...filling,
        slots: filling.slots.map((slot) => ({
          ...slot,
          ...typed.find(({ name }) => folded(name) === folded(slot.name)),
        })),
      }))
      .toSorted((a, b) => (statements.length > 0 ? Math.round(worth(b) - worth(a)) : 0));
    const outlines = fillings.map(({ shape, slots }) => this.outline(shape, slots));
    const choices = fillings.filter((_, index) => outlines.indexOf(outlines[index]) === index);
    if (choices.length === 0) throw new NoDraft(UNKNOWN_SHAPE);
    const told = (slots: Slot[]): string[] =>
      statements.length > 0 ? [understood(slots, mentions), ...doubts] : [];
    const [{ shape, slots }] = choices;
    const stray = typed.find(({ name }) => !slots.some((slot) => slot.name === name));
    if (stray)
      throw new Fault(
        `${stray.name} is not one of the input's names: ${slots.map(({ name }) => name).join(", ")}.`,
      );
    if (!person && statements.length > 0 && slots.every(isWhole))
      return this.fromRanges(slots, told(slots), shape);
    if (!person) {
      const missing = slots
        .filter((slot) => !isWhole(slot))
        .map(slotText)
        .join(" ");
      throw new Fault(
        [
          `${statements.length > 0 ? "The statement does not give every range" : "No ranges were given"}. ${this.reading(shape, slots)}`,
          ...told(slots),
          missing
            ? `Give a range for each name, as in: ${missing}`
            : "Give the length of a word as its range, as in S=8.",
        ].join("\n"),
      );
    }
    const chosen = await askShape(person, choices, this.shown);
    if (!chosen) throw new NoDraft("No other shape is likely. Giving the ranges after the id may find one.");
    for (const line of told(chosen.slots)) person.tell(line);
    const asked = await askRanges(person, chosen.shape, this.samples, chosen.slots, statements);
    const misfit = misfitOf(chosen.shape, parseRanges(asked.map(slotText), words), this.samples);
    if (misfit) throw new Fault(misfit);
    return this.settled(chosen.shape, asked, []);
  }

  /** `known` is a shape that the ranges are known to fit. */
  async fromRanges(slots: Slot[], told: string[] = [], known?: InputShape): Promise<Settled> {
    const { shape: wanted, person } = this.wishes;
    const ranges = this.rangesOf(slots);
    const { shapes, doubt } = infer(this.samples, ranges);
    const list = shapes.map((shape, index) => `  ${index + 1}. ${this.outline(shape, slots)}`);
    const taking = (shape: InputShape): Settled =>
      this.settled(shape, slots, [this.reading(shape, slots), ...told]);
    const fits = (shape: InputShape): boolean =>
      rangeCountOf(shape) === ranges.length && !misfitOf(shape, ranges, this.samples);
    const earlier =
      typeof wanted === "string" &&
      [...shapes, ...likelyShapes(this.samples)].find(
        (shape) => fits(shape) && this.outline(shape, slots) === wanted,
      );
    if (earlier) return taking(earlier);
    if (shapes.length === 0) {
      if (known && fits(known)) return taking(known);
      if (!person || likelyShapes(this.samples).length === 0) throw new NoDraft(doubt!);
      person.tell(doubt!);
      return this.fromStatement([]);
    }
    if (typeof wanted === "number") {
      if (wanted <= shapes.length) return taking(shapes[wanted - 1]);
      throw new Fault(
        `--shape ${wanted}: the samples fit ${counted(shapes.length, "shape")}:\n${list.join("\n")}`,
      );
    }
    if (doubt === undefined) return { ...taking(shapes[0]), rivals: list.slice(1) };
    if (!person)
      throw new NoDraft(
        `${doubt} Add a sample, or if one of these is right, pass --shape and its number:\n${list.join("\n")}`,
      );
    person.tell(doubt);
    const chosen = await askShape(
      person,
      shapes.map((shape) => ({ shape, slots })),
      this.shown,
    );
    if (!chosen) throw new NoDraft("No other shape fits these ranges.");
    return this.settled(chosen.shape, slots, []);
  }

  private rangesOf(slots: Slot[]): Layout["ranges"] {
    return parseRanges(slots.map(slotText), [
      ...this.wishes.words,
      ...slots.flatMap(({ name, isLength }) => (isLength ? name : [])),
    ]);
  }

  private shapesFor(slots: Slot[]): InputShape[] {
    try {
      const { shapes, doubt } = infer(this.samples, this.rangesOf(slots));
      return doubt === undefined ? shapes.slice(0, 1) : [];
    } catch (error) {
      if (error instanceof Fault) return [];
      throw error;
    }
  }

  private outline(shape: InputShape, slots: Slot[]): string {
    return outlineOf(
      shape,
      slots.map(({ name }) => name),
    );
  }

  private reading(shape: InputShape, slots: Slot[]): string {
    return `${this.shown.name} reads as:\n${besideSample(
      shape,
      slots.map(({ name }) => name),
      this.shown,
    )}`;
  }

  private settled(shape: InputShape, slots: Slot[], reading: string[]): Settled {
    const layout = { shape, ranges: this.rangesOf(slots), inputs: this.wishes.inputs, samples: this.samples };
    return { layout, typed: slots.map(slotText), outline: this.outline(shape, slots), reading };
  }
}

export function settleLines(wishes: Wishes): Promise<Settled> {
  const [settler, typed] = [new Settler(wishes), typedSlots(wishes.ranges)];
  return typed.length > 0 && wishes.statements.length === 0
    ? settler.fromRanges(typed)
    : settler.fromStatement(typed);
}

/** Ranges for the inputs' likeliest shape that just hold them all. */
export function rangesSpanning(inputs: InputText[]): string[] {
  const samples = inputs.map(sampleOf);
  const ranges = likelyShapes(samples).flatMap((shape, index) =>
    index === 0 ? fill(shape, samples, []).ranges : [],
  );
  return ranges.map(({ name, min, max }) => `${name}=${min as bigint}..${max as bigint}`);
}
