// The suffixes of a text in dictionary order, by induced sorting (SA-IS), and their common prefixes. O(n) for
// a string, whose letters are UTF-16 code units. A list of numbers is compressed first, in O(n log n).
import { compress } from "../search/compress.ts";

/** The index where each suffix starts, least suffix first. */
export function suffixArray(text: string | ArrayLike<number>): Int32Array {
  const letters =
    typeof text === "string"
      ? new Int32Array(text.length).map((_, index) => text.charCodeAt(index))
      : compress(text).ranks;
  return sortSuffixes(letters);
}

/** result[i] is the length of the prefix that the suffixes at suffixes[i] and suffixes[i + 1] share. */
export function lcpArray(text: string | ArrayLike<number>, suffixes: Int32Array): Int32Array {
  const n = text.length;
  if (suffixes.length !== n)
    throw new RangeError(`A text of length ${n} has ${n} suffixes, not ${suffixes.length}`);
  const ranks = new Int32Array(n);
  for (let rank = 0; rank < n; rank++) ranks[suffixes[rank]] = rank;
  const lengths = new Int32Array(Math.max(n - 1, 0));
  // Dropping a suffix's first letter shortens what it shares with its neighbour by at most one.
  for (let start = 0, shared = 0; start < n; start++, shared = Math.max(shared - 1, 0)) {
    if (ranks[start] === 0) continue;
    const other = suffixes[ranks[start] - 1];
    while (Math.max(start, other) + shared < n && text[start + shared] === text[other + shared]) shared++;
    lengths[ranks[start] - 1] = shared;
  }
  return lengths;
}

/**
 * A suffix rises if it is less than the next one, and a valley is one that rises after one that does not.
 * The order of the valleys gives that of all the rest. They are at most half, so the recursion is O(log n) deep.
 */
function sortSuffixes(letters: Int32Array): Int32Array {
  const n = letters.length;
  if (n < 2) return new Int32Array(n);
  const rises = new Uint8Array(n);
  for (let at = n - 2; at >= 0; at--) {
    rises[at] = letters[at] === letters[at + 1] ? rises[at + 1] : Number(letters[at] < letters[at + 1]);
  }
  const valleys: number[] = [];
  for (let at = 1; at < n; at++) if (rises[at] > rises[at - 1]) valleys.push(at);
  // Inducing from unsorted valleys sorts the stretches between them, and those become a shorter text's letters.
  const names = nameStretches(letters, valleys, induce(letters, rises, valleys));
  const order = sortSuffixes(names);
  return induce(
    letters,
    rises,
    order.map((index) => valleys[index]),
  );
}

/** Puts the valleys into the buckets of their first letters, and each other suffix in from the one after it. */
function induce(letters: Int32Array, rises: Uint8Array, valleys: ArrayLike<number>): Int32Array {
  const n = letters.length;
  const bounds = bucketBounds(letters);
  const suffixes = new Int32Array(n);
  let free = bounds.slice(1);
  for (let index = valleys.length - 1; index >= 0; index--)
    suffixes[--free[letters[valleys[index]]]] = valleys[index];
  free = bounds.slice();
  suffixes[free[letters[n - 1]]++] = n - 1;
  for (let rank = 0; rank < n; rank++) {
    const before = suffixes[rank] - 1;
    if (before >= 0 && !rises[before]) suffixes[free[letters[before]]++] = before;
  }
  free = bounds.slice(1);
  for (let rank = n - 1; rank >= 0; rank--) {
    const before = suffixes[rank] - 1;
    if (before >= 0 && rises[before]) suffixes[--free[letters[before]]] = before;
  }
  return suffixes;
}

/** The suffixes that start with a letter have the ranks from result[letter] up to result[letter + 1]. */
function bucketBounds(letters: Int32Array): Int32Array {
  const bounds = new Int32Array(letters.reduce((a, b) => Math.max(a, b)) + 2);
  for (let at = 0; at < letters.length; at++) bounds[letters[at] + 1]++;
  for (let letter = 1; letter < bounds.length; letter++) bounds[letter] += bounds[letter - 1];
  return bounds;
}

/** Numbers the stretches from each valley to the next in their order, equal stretches alike. */
function nameStretches(letters: Int32Array, valleys: number[], suffixes: Int32Array): Int32Array {
  const valleyAt = new Int32Array(letters.length).fill(-1);
  for (let index = 0; index < valleys.length; index++) valleyAt[valleys[index]] = index;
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
