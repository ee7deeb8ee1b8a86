// Balanced words. Each opening bracket is chosen with how many close before it, so any choices are balanced.
import type { Draws } from "../random.ts";

export function isBalanced(word: string, kinds: string): boolean {
  const awaited: string[] = [];
  for (const bracket of word) {
    const place = kinds.indexOf(bracket);
    if (place % 2 === 0) awaited.push(kinds[place + 1]);
    else if (awaited.pop() !== bracket) return false;
  }
  return awaited.length === 0;
}

export function drawBrackets(random: Draws, pairs: number, kinds: string): string {
  const { dice, chooser } = random;
  const awaited: string[] = [];
  const closed = (count: number): string =>
    awaited
      .splice(awaited.length - count)
      .toReversed()
      .join("");
  /** One nest, no nesting, one nest around a row of pairs, or a random walk. */
  function proposal(index: number): number {
    if (dice.style === "highest" || dice.style === "nested") return 0;
    if (dice.style === "lowest") return awaited.length;
    if (dice.style === "rising") return 2 * index > pairs ? 1 : 0;
    let count = 0;
    while (count < awaited.length && dice.uniform(0, 1) === 1) count++;
    return count;
  }
  const pieces = random.array(pairs, (index) => {
    const closing = closed(chooser.number(0, awaited.length, () => proposal(index)));
    const kind = 2 * random.int(0, kinds.length / 2 - 1);
    awaited.push(kinds[kind + 1]);
    return closing + kinds[kind];
  });
  return pieces.join("") + closed(awaited.length);
}
