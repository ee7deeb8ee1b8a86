// The `Random` that a cases.ts is handed, and the input that its generator returns.
import type { InputGenerator, Line, Random } from "../../base/api/index.ts";
import { DIRECT, type Chooser } from "./choices.ts";
import { Dice, Unmet, simplestIn, within, type Style } from "./dice.ts";
import { randomGraph } from "./graph.ts";
import { patternOf, shapeOf, type ListIndex } from "./patterns.ts";
import { SharpDice, hasMood } from "./sharp-dice.ts";
import { greatestOf, type Size, type Made } from "./sizes.ts";
import { Words } from "./words.ts";

/** All that decides an input, besides the generator. */
export interface Plan {
  seed: string;
  style: Style;
  /** How far above its minimum every size is; "small" leaves each to chance. */
  growth: number | "small";
  /** With this, a size is drawn from its minimum up to what `growth` gives. */
  sizes?: Style;
  /** Where sizes trade off, the place of the one that stays near its most. */
  favoured?: number;
}

export interface Measure extends Pick<Size, "name" | "unit"> {
  small?: number;
  /** What to take, in place of what the plan would give. */
  proposal?: number;
}

/** What the maker of a described input needs besides the public calls. */
export interface Draws extends Random {
  readonly dice: Dice;
  readonly chooser: Chooser;
  readonly sizes: Size[];
  /** The place of the next size. */
  place: number;
  isCutDown?: boolean;
  readonly plan: Plan;
  measured(min: number, max: number, measure: Measure): number;
  /** `min` letters, or with a `measure`, up to `max`. The lowest words end in their `serial`, and so differ. */
  word(letters: readonly string[], min: number, max: number, measure?: Measure, serial?: number): string;
  /** Goes on under another plan, with the same dice. */
  replan(plan: Plan): void;
  /** A map, as indexes into an alphabet that has open ground first. */
  cells(rows: number, columns: number, letters: number): number[][];
}

const LONGEST_LIST = 50_000_000;
const JOINED_AT_ONCE = 2048;
const SMALL_SIZES = 9;
const SMALL_COUNTS = 2;
/** A plain loop may draw any number of sizes, and the later ones share this place. */
const LAST_PLACE = 30;
/** Items that keep being drawn again, as distinct ones are, cannot have a shape. */
const MOST_SHAPED_REPLANS = 200;
const MOST_SALT = 2 ** 31;
/** A BigInt is chosen as its digits in this base, each of which can shrink like any number. */
const DIGIT = 10n ** 12n;

export function checkRange(min: number, max: number): void {
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || min > max)
    throw new (min > max ? Unmet : Error)(`${min}..${max} is not a range of integers within ±2^53`);
}

function checkLength(length: number): number {
  if (!Number.isInteger(length) || length < 0 || length > LONGEST_LIST)
    throw new (length < 0 ? Unmet : Error)(`${length} is not a length from 0 to ${LONGEST_LIST}`);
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

function chooseBigint(chooser: Chooser, min: bigint, max: bigint, propose: () => bigint): bigint {
  if (min > max) throw new Unmet(`${min}..${max} is not a range of integers`);
  if (chooser === DIRECT) return propose();
  const simplest = within(min, max, 0n);
  const [below, above] = [min - simplest, max - simplest];
  let place = 1n;
  while (place * DIGIT <= above || place * DIGIT <= -below) place *= DIGIT;
  let proposal: bigint | undefined;
  let value = simplest;
  for (; place > 0n; place /= DIGIT) {
    const [low, high] = [below, above].map((end) => Number(within(1n - DIGIT, DIGIT - 1n, end / place)));
    const digit = chooser.number(low, high, () =>
      Number(((proposal ??= propose() - simplest) / place) % DIGIT),
    );
    value += BigInt(digit) * place;
  }
  return within(min, max, value);
}

function randomFor(plan: Plan, chooser: Chooser): Draws {
  const dice = new SharpDice(plan.seed, plan.style);
  const words = new Words(dice);
  let replans = 0;
  const sizeDice = new Dice(`${plan.seed} sizes`, plan.sizes ?? "highest");
  const sizes: Size[] = [];
  let { style, growth, favoured } = plan;
  const pattern = patternOf(style);
  /** The places in the lists being made, from the outermost in. */
  const positions: ListIndex[] = [];
  /** The place in the innermost `rows` being made. */
  let row = { index: 0, length: 0 };
  function int(min: number, max: number, index?: number, length?: number): number {
    checkRange(min, max);
    return chooser.number(min, max, () => patterned(min, max) ?? dice.value(min, max, index, length));
  }
  function patterned(min: number, max: number): number | undefined {
    const isHigh = style === plan.style ? pattern?.(positions) : undefined;
    return isHigh === undefined ? undefined : isHigh ? max : min;
  }
  function array<T>(length: number, item: (index: number) => T): T[] {
    const [first, position] = [random.place, { index: 0, length }];
    const shape = replans < MOST_SHAPED_REPLANS ? shapeOf(dice, length) : undefined;
    const salt = shape ? dice.uniform(0, MOST_SALT) : 0;
    let next = first;
    positions.push(position);
    try {
      return chooser.list(checkLength(length), (index) => {
        random.place = first;
        if (shape && replans < MOST_SHAPED_REPLANS) dice.restart(salt, shape(index));
        const value = item((position.index = index));
        if (random.place > next) next = random.place;
        return value;
      });
    } finally {
      positions.pop();
      random.place = next;
      if (shape) dice.restart(salt, length + MOST_SALT / 2);
    }
  }
  function measured(min: number, max: number, measure: Measure, most = max): number {
    checkRange(min, max);
    const { name, unit, small = min + SMALL_SIZES, proposal } = measure;
    const place = Math.min(LAST_PLACE, random.place++);
    const value = chooser.number(min, max, () => {
      if (proposal !== undefined) return proposal;
      if (growth === "small") return dice.uniform(min, Math.max(min, Math.min(max, small)));
      const room = Math.min(most - min, growth);
      // A short pattern is what nests deeply in a long text.
      if (style === "nested" && sizes[0]?.value > 100 * most) return Math.min(max, Math.max(min, 2));
      const isKeptUp = place === favoured && sizeDice.style !== "highest";
      return min + (isKeptUp ? room - sizeDice.uniform(0, Math.floor(room / 16)) : sizeDice.value(0, room));
    });
    sizes.push({ place, name, unit, value, most });
    if (style === "close") dice.earlier.push(value);
    return value;
  }
  function word(letters: readonly string[], min: number, max: number, measure?: Measure, serial = 0): string {
    const last = letters.length - 1;
    const palette = hasMood(style) && last >= 0 ? words.palette(letters) : undefined;
    const core = (palette && words.proposal(letters, max)) ?? [];
    const isWhole = core.length >= Math.max(1, min) && dice.uniform(1, 8) > 1;
    const length = measure
      ? measured(min, max, isWhole ? { ...measure, proposal: core.length } : measure)
      : min;
    const start = core.length > 0 && core.length < length ? dice.uniform(0, length - core.length) : 0;
    const propose = (index: number): number => {
      if (style === "nested") return 2 * index < length ? 0 : Math.min(1, last);
      if (style === "lowest")
        return Math.floor(serial / letters.length ** (length - 1 - index)) % letters.length;
      if (!palette) return patterned(0, last) ?? dice.value(0, last, index, length);
      const place =
        style === "skewed" ? dice.value(0, palette.length - 1) : dice.uniform(0, palette.length - 1);
      return letters.indexOf(core[index - start] ?? palette[place]);
    };
    if (length > 0) checkRange(0, last);
    const text = array(length, (index) => letters[chooser.number(0, last, () => propose(index))]).join("");
    if (palette) words.earlier.push(text);
    return text;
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
    const forced = ["highest", "lowest", "shaped", "skewed", "dense"].includes(style);
    const propose = (): number =>
      patterned(0, last) ?? (forced ? dice.value(0, last) : dice.uniform(0, last));
    return options[chooser.number(0, last, propose)];
  }

  const random: Draws = {
    dice,
    chooser,
    sizes,
    place: 0,
    plan,
    measured,
    word,
    replan(other) {
      ({ style, growth, favoured } = other);
      dice.style = style;
      // Otherwise the copies in a shaped list would all be drawn again alike.
      dice.restart(dice.uniform(0, MOST_SALT), ++replans);
      sizeDice.style = other.sizes ?? "highest";
    },
    int: (min, max) => int(min, max, row.index, row.length),
    bigint(from, to) {
      const [min, max] = [BigInt(from), BigInt(to)];
      return chooseBigint(chooser, min, max, () => dice.bigValue(min, max, row.index, row.length));
    },
    size: (min, max, small) => measured(min, max, { small }),
    count: (min, max, usual = min) =>
      measured(
        min,
        max,
        { small: min + SMALL_COUNTS },
        style === "lowest" ? max : Math.min(max, Math.max(min, Math.floor(usual))),
      ),
    interval(min, max, gap = 0) {
      const last = max - gap;
      checkRange(min, last);
      // The highest interval is the widest, since a query's cost is its width.
      const a = chooser.number(min, last, () => (style === "highest" ? min : dice.value(min, last)));
      const b = random.int(min, last);
      return [Math.min(a, b), Math.max(a, b) + gap];
    },
    pick,
    array,
    rows(length, item) {
      const outer = row;
      const inner = (row = { index: 0, length });
      try {
        return array(length, (index) => item((inner.index = index)));
      } finally {
        row = outer;
      }
    },
    ints: (length, min, max) => array(length, (index) => int(min, max, index, length)),
    distinct(length, min, max) {
      checkRange(min, max);
      if (length > max - min + 1) throw new Unmet(`${min}..${max} does not hold ${length} distinct values`);
      const values = proposed(length, min, max, max);
      // Only a replay, or the edges style, can repeat a value.
      return chooser === DIRECT && style !== "edges" ? values : values.map(withoutRepeats(min, max));
    },
    points(length, [left, right], [bottom, top]) {
      const height = top - bottom + 1;
      if (length > (right - left + 1) * height)
        throw new Error(`the ranges do not hold ${length} distinct points`);
      // Past 2^53 two points may share a key, which only costs the second its place.
      const keyOf = (x: number, y: number): number => (x - left) * height + (y - bottom);
      const taken = new Set<number>();
      let spare = 0;
      return array(length, (index): [number, number] => {
        let x = int(left, right, index, length);
        let y = int(bottom, top, index, length);
        for (; taken.has(keyOf(x, y)); spare++) {
          x = left + Math.floor(spare / height);
          y = bottom + (spare % height);
        }
        taken.add(keyOf(x, y));
        return [x, y];
      });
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
    string: (length, alphabet = "abcdefghijklmnopqrstuvwxyz") => word(Array.from(alphabet), length, length),
    grid: (rows, columns, cell) => array(rows, (row) => array(columns, (column) => cell(row, column))),
    cells(rows, columns, letters) {
      const last = letters - 1;
      checkRange(0, last);
      // Evenly mixed walls stop a search within a few steps, so these two styles leave most cells open.
      const oneIn = style === "rising" ? 5 : style === "falling" ? 50 : 0;
      const propose = (): number =>
        oneIn === 0
          ? (patterned(0, last) ?? dice.value(0, last))
          : dice.uniform(1, oneIn) > 1
            ? 0
            : dice.uniform(Math.min(1, last), last);
      return random.grid(rows, columns, () => chooser.number(0, last, propose));
    },
    maze(rows, columns, alphabet, once = "") {
      const [letters, marks] = [Array.from(alphabet), Array.from(once)];
      const cells = random
        .cells(rows, columns, letters.length)
        .map((line) => line.map((cell) => letters[cell]));
      if (marks.length > 0)
        random.distinct(marks.length, 0, rows * columns - 1).forEach((cell, index) => {
          cells[Math.floor(cell / columns)][cell % columns] = marks[index];
        });
      return cells.map((line) => line.join(""));
    },
    tree: (nodes) => array(nodes - 1, (index): [number, number] => [int(1, index + 1), index + 2]),
    graph: (nodes, edges, rules = {}) =>
      randomGraph(dice, chooser, checkLength(nodes), checkLength(edges), rules),
  };
  return random;
}

function isWord(value: unknown): boolean {
  return typeof value === "string" || typeof value === "bigint" || Number.isFinite(value);
}

/** A long line is joined in slices, so that millions of short strings die young. */
function joined(words: readonly unknown[]): string {
  if (words.length <= JOINED_AT_ONCE) return words.join(" ");
  const slices: string[] = [];
  for (let from = 0; from < words.length; from += JOINED_AT_ONCE)
    slices.push(words.slice(from, from + JOINED_AT_ONCE).join(" "));
  return slices.join(" ");
}

function lineText(line: Line): string {
  if (Array.isArray(line) ? line.every(isWord) : isWord(line))
    return Array.isArray(line) ? joined(line) : String(line);
  throw new Error(
    "a line must be a number, a string or a flat array of them, with no undefined or NaN. Spread a list of lines, as in [n, ...random.tree(n)].",
  );
}

/** An input with its sizes, however large they are. */
export type Drawn = Made & { sizes: Size[] };

export function drawInput(generator: InputGenerator, plan: Plan, chooser: Chooser): Drawn {
  const random = randomFor(plan, chooser);
  const lines: unknown = generator(random);
  if (!Array.isArray(lines))
    throw new Error("a generator must return an array of lines, such as [n, values]");
  const text = lines.map(lineText).join("\n");
  return {
    input: lines.length > 0 ? `${text}\n` : text,
    sizes: greatestOf(random.sizes),
    isCutDown: random.isCutDown,
  };
}

export function makeInput(generator: InputGenerator, plan: Plan, chooser: Chooser = DIRECT): Made {
  const drawn = drawInput(generator, plan, chooser);
  // With no size, it is the values that have limits.
  const aimsAtLimits = plan.growth === Infinity && (drawn.sizes.length > 0 || plan.style === "highest");
  return aimsAtLimits ? drawn : { input: drawn.input };
}

export function generateInput(generator: InputGenerator, plan: Plan, chooser?: Chooser): string {
  return makeInput(generator, plan, chooser).input;
}
