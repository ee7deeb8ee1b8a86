// The suffixes of a text in dictionary order, by induced sorting (SA-IS), and their common prefixes. O(n) for
// a string, whose letters are UTF-16 code units. A list of numbers is compressed first, in O(n log n).
import { compress } from "../search/compress.ts";

type Text = string | ArrayLike<number>;

/** The index where each suffix starts, least suffix first. */
export function suffixArray(text: Text): Int32Array {
  return sortSuffixes(lettersOf(text));
}

/** result[i] is the length of the prefix that the suffixes at suffixes[i] and suffixes[i + 1] share. */
export function lcpArray(text: Text, suffixes: Int32Array): Int32Array {
  if (suffixes.length !== text.length) {
    throw new RangeError(`A text of length ${text.length} cannot have ${suffixes.length} suffixes`);
  }
  return sharedLengths(lettersOf(text), suffixes, inverseOf(suffixes, text.length));
}

function lettersOf(text: Text): Int32Array {
  if (typeof text !== "string") return compress(text).ranks;
  const letters = new Int32Array(text.length);
  for (let at = 0; at < text.length; at++) letters[at] = text.charCodeAt(at);
  return letters;
}

/** result[value] is where `value` is in `values`, or -1. */
function inverseOf(values: Int32Array, size: number): Int32Array {
  const places = new Int32Array(size).fill(-1);
  for (let index = 0; index < values.length; index++) places[values[index]] = index;
  return places;
}

function sharedLengths(letters: Int32Array, suffixes: Int32Array, ranks: Int32Array): Int32Array {
  const n = letters.length;
  const lengths = new Int32Array(Math.max(n - 1, 0));
  // Dropping a suffix's first letter shortens what it shares with its neighbour by at most one.
  for (let start = 0, shared = 0; start < n; start++, shared = Math.max(shared - 1, 0)) {
    if (ranks[start] === 0) continue;
    const other = suffixes[ranks[start] - 1];
    while (Math.max(start, other) + shared < n && letters[start + shared] === letters[other + shared])
      shared++;
    lengths[ranks[start] - 1] = shared;
  }
  return lengths;
}

/**
 * A suffix rises if it is less than the next one, and a valley is one that rises after one that does not. The
 * order of the valleys gives that of all the rest. They are at most half, so the recursion is O(log n) deep.
 */
function sortSuffixes(letters: Int32Array): Int32Array {
  const n = letters.length;
  if (n < 2) return new Int32Array(n);
  const rises = new Uint8Array(n);
  const valleys = findValleys(letters, rises);
  const bounds = bucketBounds(letters);
  // Inducing from unsorted valleys sorts the stretches between them, and those are a shorter text's letters.
  const names = nameStretches(
    letters,
    valleys,
    inverseOf(valleys, n),
    induce(letters, rises, bounds, valleys),
  );
  const sortedValleys = sortSuffixes(names).map((index) => valleys[index]);
  return induce(letters, rises, bounds, sortedValleys);
}

/** It fills in `rises` on the way. */
function findValleys(letters: Int32Array, rises: Uint8Array): Int32Array {
  const valleys = new Int32Array(letters.length);
  let first = valleys.length;
  for (let at = letters.length - 2; at >= 0; at--) {
    rises[at] = +(letters[at] < letters[at + 1] + rises[at + 1]);
    if (rises[at] < rises[at + 1]) valleys[--first] = at + 1;
  }
  return valleys.slice(first);
}

/** The suffixes that start with a letter have the ranks from result[letter] up to result[letter + 1]. */
function bucketBounds(letters: Int32Array): Int32Array {
  const bounds = new Int32Array(letters.reduce((a, b) => Math.max(a, b)) + 2);
  for (let at = 0; at < letters.length; at++) bounds[letters[at] + 1]++;
  for (let letter = 1; letter < bounds.length; letter++) bounds[letter] += bounds[letter - 1];
  return bounds;
}

/** Puts the valleys into their buckets, and then each other suffix from the place of the one after it. */
function induce(letters: Int32Array, rises: Uint8Array, bounds: Int32Array, valleys: Int32Array): Int32Array {
  const suffixes = new Int32Array(letters.length);
  placeValleys(letters, valleys, bounds.slice(1), suffixes);
  placeFalling(letters, rises, bounds.slice(), suffixes);
  placeRising(letters, rises, bounds.slice(1), suffixes);
  return suffixes;
}

function placeValleys(
  letters: Int32Array,
  valleys: Int32Array,
  ends: Int32Array,
  suffixes: Int32Array,
): void {
  for (let index = valleys.length - 1; index >= 0; index--)
    suffixes[--ends[letters[valleys[index]]]] = valleys[index];
}

function placeFalling(
  letters: Int32Array,
  rises: Uint8Array,
  starts: Int32Array,
  suffixes: Int32Array,
): void {
  // The empty suffix is the least of all, so it goes first.
  for (let rank = -1; rank < suffixes.length; rank++) {
    const before = (rank < 0 ? suffixes.length : suffixes[rank]) - 1;
    if (before >= 0 && !rises[before]) suffixes[starts[letters[before]]++] = before;
  }
}

function placeRising(letters: Int32Array, rises: Uint8Array, ends: Int32Array, suffixes: Int32Array): void {
  for (let rank = suffixes.length - 1; rank >= 0; rank--) {
    const before = suffixes[rank] - 1;
    if (before >= 0 && rises[before]) suffixes[--ends[letters[before]]] = before;
  }
}

/** Numbers the stretches from each valley to the next in their order, equal stretches alike. */
function nameStretches(
  letters: Int32Array,
  valleys: Int32Array,
  valleyAt: Int32Array,
  suffixes: Int32Array,
): Int32Array {
  const names = new Int32Array(valleys.length);
  for (let rank = 0, name = 0, previous = 0, previousLength = 0; rank < suffixes.length; rank++) {
    const start = suffixes[rank];
    const index = valleyAt[start];
    if (index < 0) continue;
    // The last stretch runs off the end, so it equals no other.
    const length = index + 1 < valleys.length ? valleys[index + 1] - start + 1 : -1;
    let isSame = length === previousLength;
    for (let at = 0; isSame && at < length; at++) isSame = letters[start + at] === letters[previous + at];
    names[index] = isSame ? name : ++name;
    previous = start;
    previousLength = length;
  }
  return names;
}
