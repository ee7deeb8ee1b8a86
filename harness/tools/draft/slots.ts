// Gives a statement's bounds to the places of a shape: in order, and only where the samples fit them.
import { Fault } from "../../base/core/fault.ts";
import { usualNames } from "./describe.ts";
import type { Range } from "./formula.ts";
import { misfitOf } from "./infer.ts";
import { lengthOf, occurrencesOf } from "./match.ts";
import { parseBounds } from "./ranges.ts";
import { blocksOf, formsOf, type Sample, type InputShape } from "./shape.ts";
import { endsOf, type Mention } from "./statement.ts";

/** A range as it is typed, as far as it is known. */
export interface Slot {
  name: string;
  min?: string;
  max?: string;
  isLength?: boolean;
  /** The statement gave the bounds with no name, so only their place in it says that they belong here. */
  byPosition?: boolean;
}

export interface Filling {
  shape: InputShape;
  slots: Slot[];
  /** With the samples' own extremes for the ends that are not known. */
  ranges: Range[];
  score: number;
  /** The last mention that was used. */
  last: number;
}

const BEAM = 12;
const MOST_MENTIONS = 60;

export function isWhole({ min, max }: Slot): boolean {
  return min !== undefined && max !== undefined;
}

export function slotText({ name, min = "MIN", max = "MAX" }: Slot): string {
  return `${name}=${min === max ? min : `${min}..${max}`}`.replace(/\s/g, "");
}

/** Mentions as ranges, one after another, where no shape is known yet. */
export function slotsOf(mentions: readonly Mention[], earlier: readonly string[] = []): Slot[] {
  const names = [...earlier];
  return mentions.map((mention) => {
    const [min, max] = endsOf(mention, names);
    names.push(mention.name ?? `x${names.length + 1}`);
    return { name: names.at(-1)!, min, max, isLength: mention.isLength, byPosition: !mention.name };
  });
}

/** The best way to go on from `settled`, the slots that are known already. */
export function fill(
  shape: InputShape,
  samples: readonly Sample[],
  mentions: readonly Mention[],
  settled: Slot[] = [],
): Filling {
  const occurrences = occurrencesOf(shape, samples);
  const places = blocksOf(shape).flatMap((block) =>
    formsOf(block)
      .flat()
      .map((item) => ({ item, block })),
  );
  const usual = usualNames(shape);
  let beam: Filling[] = [{ shape, slots: [], ranges: [], score: 0, last: -1 }];
  usual.forEach((_, index) => {
    const [{ item, block }, before] = [index, index - 1].map((range) =>
      places.find((place) => place.item.range === range)!,
    );
    const values = (occurrences.get(item) ?? [])
      .flatMap(({ rows }) => rows.flat())
      .map(item.kind === "word" ? lengthOf : BigInt);
    const seen = values.toSorted((a, b) => Number(a - b));
    const isLength = item.kind === "word";
    function extended(from: Filling, slot: Slot, gain: number, last: number): Filling[] {
      try {
        const range = parseBounds(
          slot.name,
          `${slot.min ?? seen[0] ?? 0}..${slot.max ?? seen.at(-1) ?? 0}`,
          from.ranges,
        );
        const ranges = [...from.ranges, range];
        if (gain > 0 && misfitOf(shape, ranges, samples)) return [];
        return [
          { shape, slots: [...from.slots, { ...slot, isLength }], ranges, score: from.score + gain, last },
        ];
      } catch (error) {
        if (error instanceof Fault) return [];
        throw error;
      }
    }
    beam = beam
      .flatMap((from) => {
        if (index < settled.length) return extended(from, settled[index], 0, -1);
        const names = from.slots.map(({ name }) => name);
        const taken = [...names, ...mentions.map(({ name }) => name)];
        const spare =
          [usual[index], ..."ABCDEFGHXYZ".split("")].find(
            (name) => !taken.includes(name) && (name === usual[index] || !usual.includes(name)),
          ) ?? `x${index + 1}`;
        const fitting = mentions.slice(0, MOST_MENTIONS).flatMap((mention, at) => {
          const [min, max] = endsOf(mention, names);
          // "All the coordinates are at most 100" bounds several values of a line.
          const isShared = at === from.last && !mention.name && before?.block === block;
          const isOfList =
            /_[a-z]/.test(mention.name ?? "") && block.kind === "line" && item.count === undefined;
          if (
            (at <= from.last && !isShared) ||
            (isLength && max !== undefined && !mention.isLength) ||
            isOfList
          )
            return [];
          const known = [min, max].filter(Boolean).length;
          const gain =
            (known === 0 ? 0.25 : known) * (mention.name ? 1.5 : isShared ? 0.1 : 1) -
            (mention.isLength === isLength ? 0 : 0.1);
          return extended(
            from,
            { name: mention.name ?? spare, min, max, byPosition: !mention.name },
            gain - (at - from.last) / 1000,
            at,
          );
        });
        return [...fitting, ...extended(from, { name: spare }, 0, from.last)];
      })
      .toSorted((a, b) => b.score - a.score)
      .slice(0, BEAM);
  });
  return beam[0];
}
