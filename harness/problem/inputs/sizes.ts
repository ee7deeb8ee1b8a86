// The sizes that inputs really reach, which is what "limits tried" rests on.
import { UNITS } from "../../base/core/korean/words.ko.ts";
import { say, isKorean } from "../../base/core/language.ts";

export type Unit = "items" | "rows" | "columns" | "values" | "letters" | "pairs" | "tests";

export interface Size {
  /** The same in every input: a generator's first size has place 0, and a row's sizes repeat their places. */
  place: number;
  /** The statement's name for it. With a `unit`, the name of the argument that has so many. */
  name?: string;
  unit?: Unit;
  value: number;
  /** The most that it could have been. */
  most: number;
}

export interface Made {
  input: string;
  answer?: string;
  /** What the built-in entry answers, should that be the oracle. */
  entryAnswer?: string;
  /** Only for an input that aims at the problem's limits. It is empty if that has no sizes. */
  sizes?: Size[];
  /** Random values would not keep the rules at those limits, so it was made smaller. */
  isCutDown?: boolean;
}

/** One for each place, with the greatest `value` and `most` that it has had. */
export function greatestOf(sizes: Size[]): Size[] {
  const places = new Map<number, Size>();
  for (const size of sizes) {
    const known = places.get(size.place) ?? size;
    const most = Math.max(known.most, size.most);
    if (known === size || size.value > known.value || most > known.most)
      places.set(size.place, { ...(size.value > known.value ? size : known), most });
  }
  return [...places.values()];
}

export function isReached({ value, most }: Size): boolean {
  return 2 * value + 1 >= most;
}

export function sizeText({ name, unit, value }: Size): string {
  const number = value.toLocaleString("en-US");
  const amount = unit && (isKorean() ? UNITS[unit].replace("#", number) : `${number} ${unit}`);
  if (amount) return name ? `${name}: ${amount}` : amount;
  return name ? `${name} = ${number}` : say.unnamedSize`size ${number}`;
}
