import type { Random } from "tsjudge";

export { combinations, permutations } from "../../problems/lib/search/permutations.ts";

/** Every subset, the empty one first, each in the items' order. */
export function subsets<T>(items: readonly T[]): T[][] {
  return items.reduce<T[][]>((sets, item) => sets.concat(sets.map((set) => [...set, item])), [[]]);
}

/** Every list of so many items, repeats allowed, in dictionary order. */
export function sequences<T>(items: readonly T[], length: number): T[][] {
  if (length === 0) return [[]];
  return sequences(items, length - 1).flatMap((start) => items.map((item) => [...start, item]));
}

/** For named cases; `input` has `io.shuffled`. */
export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  return random.permutation(items.length).map((place) => items[place - 1]);
}
