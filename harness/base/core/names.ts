import { distance } from "fastest-levenshtein";
import { say } from "./language.ts";

/** The form in which two names are the same file on Windows or macOS. */
export function folded(name: string): string {
  return name.normalize("NFC").toLowerCase();
}

/** Orders "2" before "10", alike in every locale. */
export function naturalOrder(a: string, b: string): number {
  const key = (name: string): string =>
    folded(name).replace(/\d+/g, (digits) => digits.padStart(20, "0")) + "\0" + name;
  const [first, second] = [key(a), key(b)];
  return first < second ? -1 : first > second ? 1 : 0;
}

/** Up to three candidates that `typed` may have meant, nearest first. */
function nearest(typed: string, candidates: readonly string[]): string[] {
  const word = folded(typed);
  return [...new Set(candidates)]
    .map((name) => ({ name, edits: distance(word, folded(name)) }))
    .filter(({ name, edits }) => edits <= Math.max(2, word.length / 3) || folded(name).startsWith(word))
    .toSorted((a, b) => a.edits - b.edits)
    .slice(0, 3)
    .map(({ name }) => name);
}

export function didYouMean(typed: string, candidates: readonly string[]): string {
  const near = nearest(typed, candidates);
  return near.length > 0 ? say.didYouMean` Did you mean ${near.join(" or ")}?` : "";
}

/** Turns any text into one path segment that is legal on every OS and harmless in a terminal. */
export function safeName(text: string): string {
  const name = Array.from(text.normalize("NFC").replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, "-"))
    .slice(0, 60)
    .join("")
    .replace(/^[._-]+|[.-]+$/g, "");
  return name.replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, "$1_");
}

/** `first` if it is free, else first-2, first-3 and so on. `taken` holds folded names. */
export function freeName(first: string, taken: ReadonlySet<string>): string {
  let name = first;
  for (let copy = 2; taken.has(folded(name)); copy++) name = `${first}-${copy}`;
  return name;
}
