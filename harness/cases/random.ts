// The `Random` that a cases.ts is handed, and the input that its generator returns.
import type { InputGenerator, Line, Random } from "../api/index.ts";
import { DIRECT, type Chooser } from "./choices.ts";
import { Dice, simplestIn, type Style } from "./dice.ts";

/** All that decides an input, besides the generator. */
export interface Plan {
  seed: string;
  style: Style;
  /** How far above its minimum every size is; "small" leaves each to chance. */
  growth: number | "small";
}

const LONGEST_LIST = 50_000_000;
const SMALL_SIZES = 9;

function checkRange(min: number, max: number): void {
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || min > max)
    throw new Error(`${min}..${max} is not a range of integers within ±2^53`);
}

function checkLength(length: number): number {
  if (!Number.isInteger(length) || length < 0 || length > LONGEST_LIST)
    throw new Error(`${length} is not a length from 0 to ${LONGEST_LIST}`);
  return length;
}

/** Hands out each value once; a repeat, which shrinking can cause, becomes the simplest value left. */
function withoutRepeats(min: number, max: number): (value: number) => number {
  const taken = new Set<number>();
  let above = simplestIn(min, max);
  let below = above;
  return (value) => {
    while (taken.has(value)) value = above <= max ? above++ : --below;
    taken.add(value);
    return value;
  };
}

function randomFor(plan: Plan, chooser: Chooser): Random {
  const dice = new Dice(plan.seed, plan.style);
  function int(min: number, max: number, index?: number, length?: number): number {
    checkRange(min, max);
    return chooser.number(min, max, () => dice.value(min, max, index, length));
  }
  function array<T>(length: number, item: (index: number) => T): T[] {
    return chooser.list(checkLength(length), item);
  }
  function proposed(length: number, min: number, max: number, ceiling: number): number[] {
    let proposals: number[] | undefined;
    return array(length, (index) =>
      chooser.number(min, ceiling, () => (proposals ??= dice.distinct(length, min, max))[index]),
    );
  }
  function pick<T>(options: ArrayLike<T>): T {
    const last = options.length - 1;
    checkRange(0, last);
    const forced = plan.style === "highest" || plan.style === "lowest";
    return options[chooser.number(0, last, () => (forced ? dice.value(0, last) : dice.uniform(0, last)))];
  }

  return {
    int: (min, max) => int(min, max),
    size(min, max, small = min + SMALL_SIZES) {
      checkRange(min, max);
      const { growth } = plan;
      return chooser.number(min, max, () =>
        growth === "small"
          ? dice.uniform(min, Math.max(min, Math.min(max, small)))
          : Math.min(max, min + growth),
      );
    },
    pick,
    array,
    ints: (length, min, max) => array(length, (index) => int(min, max, index, length)),
    distinct(length, min, max) {
      checkRange(min, max);
      if (length > max - min + 1) throw new Error(`${min}..${max} does not hold ${length} distinct values`);
      return proposed(length, min, max, max).map(withoutRepeats(min, max));
    },
    permutation(length) {
      // Only the order of the choices counts, so any of them can be dropped and a permutation remains.
      const keys = proposed(length, 1, length, LONGEST_LIST);
      const ranks = keys.slice();
      Array.from(keys.keys())
        .toSorted((a, b) => keys[a] - keys[b])
        .forEach((index, rank) => (ranks[index] = rank + 1));
      return ranks;
    },
    string(length, alphabet = "abcdefghijklmnopqrstuvwxyz") {
      const letters = Array.from(alphabet);
      return array(length, (index) => letters[int(0, letters.length - 1, index, length)]).join("");
    },
    grid: (rows, columns, cell) => array(rows, (row) => array(columns, (column) => cell(row, column))),
    tree: (nodes) => array(nodes - 1, (index): [number, number] => [int(1, index + 1), index + 2]),
  };
}

function isWord(value: unknown): boolean {
  return typeof value === "string" || typeof value === "bigint" || Number.isFinite(value);
}

function lineText(line: Line): string {
  if (Array.isArray(line) ? line.every(isWord) : isWord(line))
    return Array.isArray(line) ? line.join(" ") : String(line);
  throw new Error(
    "a line must be a number, a string or a flat array of them, with no undefined or NaN. Spread a list of lines, as in [n, ...random.tree(n)].",
  );
}

export function generateInput(generator: InputGenerator, plan: Plan, chooser: Chooser = DIRECT): string {
  const lines: unknown = generator(randomFor(plan, chooser));
  if (!Array.isArray(lines))
    throw new Error("a generator must return an array of lines, such as [n, values]");
  const text = lines.map(lineText).join("\n");
  return lines.length > 0 ? `${text}\n` : text;
}
