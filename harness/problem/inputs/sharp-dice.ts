// Values that even chance seldom gives, though they break real programs: ties, exact sums, round numbers, and
// lists that are nearly all one value. Each input has a mood, such as how few values it has and where they lie.
import { Dice, simplestIn, type Style } from "./dice.ts";

const SPREADS = [1, 2, 3, 5, 9, 30, Infinity];
/** A range no wider than this holds symbols, which have no sums. */
const SYMBOLS = 3;
const RECALL_TRIES = 5;
const DENSE_PERCENT = 80;

export function hasMood(style: Style): boolean {
  return style === "close" || style === "special" || style === "shaped" || style === "skewed";
}

export class SharpDice extends Dice {
  /** The input's numbers so far, of every argument. */
  readonly earlier: number[] = [];
  private moodDice: Dice | undefined;
  private readonly moods: Record<string, unknown> = {};

  constructor(
    private readonly seed: string,
    style: Style,
  ) {
    super(seed, style);
  }

  /** Dice for what holds throughout an input. They are apart, so that the copies in a shaped list stay alike. */
  get whims(): Dice {
    return (this.moodDice ??= new Dice(`${this.seed} mood`, "uniform"));
  }

  /** One of the options, and the same one throughout the input. */
  mood<T>(topic: string, options: readonly T[]): T {
    return (this.moods[topic] ??= this.whims.pick(options)) as T;
  }

  override value(min: number, max: number, index = 0, length = 0): number {
    switch (this.style) {
      case "close":
        return max - min < SYMBOLS ? this.uniform(min, max) : this.close(min, max, length);
      case "special":
        return this.special(min, max);
      case "shaped":
        return this.uniform(...this.window(min, max));
      case "skewed":
        if (max - min > 9 && this.mood("skews only symbols", [true, false]))
          return this.close(min, max, length);
        if (this.uniform(1, 100) > this.mood("skew", [50, 70, 80, 90, 95]))
          return this.uniform(...this.window(min, max));
        return this.mood("is dense", [true, false]) ? max : simplestIn(min, max);
      case "dense":
        return this.uniform(1, 100) > DENSE_PERCENT ? this.uniform(min, max) : max;
      case "nested":
        return length > 2
          ? min + Math.round((Math.min(index, length - 1 - index) / ((length - 1) >> 1)) * (max - min))
          : this.uniform(min, max);
      default:
        return super.value(min, max, index, length);
    }
  }

  override distinct(length: number, min: number, max: number): number[] {
    if (this.style === "nested")
      return Array.from({ length }, (_, index) => min + Math.min(2 * index, 2 * (length - index) - 1));
    if (!hasMood(this.style)) return super.distinct(length, min, max);
    const values = super.distinct(length, ...this.window(min, max, Math.max(0, length - 1)));
    for (const value of values) this.earlier.push(value);
    return values;
  }

  /** A few neighbouring values: around the simplest, at the top, or somewhere between. */
  private window(min: number, max: number, extra = 0): [number, number] {
    const width = Math.min(max - min, this.mood("spread", SPREADS) + extra);
    const where = this.mood("where", ["simplest", "simplest", "top", "between", "by range"]);
    const share = this.mood(where === "by range" ? `share ${max}` : "share", [0, 0.1, 0.3, 0.5, 0.8, 1]);
    const low =
      where === "simplest"
        ? simplestIn(min, max) - Math.floor(width / 2)
        : min + Math.round((where === "top" ? 1 : share) * (max - min - width));
    const start = Math.max(min, Math.min(max - width, low));
    return [start, start + width];
  }

  /** A value on its own, such as a target or a limit, is most often made of earlier ones. */
  private close(min: number, max: number, length: number): number {
    const { earlier } = this;
    const recalls =
      earlier.length > 0 && this.uniform(1, 4) <= (length === 0 ? 3 : this.mood("recall", [0, 1, 2]));
    let value = NaN;
    for (let tries = 0; recalls && tries < RECALL_TRIES && !(value >= min && value <= max); tries++) {
      const [a, b, from] = [this.pick(earlier), this.pick(earlier), this.uniform(0, earlier.length - 1)];
      const run = earlier.slice(from, from + this.uniform(2, 10)).reduce((sum, each) => sum + each);
      value = this.pick([a, a, a + b, a + b, run, a - b, a * b, Math.floor(a / 2)]) + this.nudge();
    }
    if (!(value >= min && value <= max)) value = this.uniform(...this.window(min, max));
    earlier.push(value);
    return value;
  }

  /** Multiples of a round step, powers and squares, or numbers of two digits only, such as 3, 30 and 303. */
  private special(min: number, max: number): number {
    const top = Math.max(1, max, -min);
    const digits = this.uniform(1, String(top).length);
    const kind = this.mood("special", ["round", "power", "digits"]);
    let value: number;
    if (kind === "round") {
      const step = 10 ** Math.max(0, Math.floor(Math.log10((max - min + 1) / 3)));
      value = step * this.uniform(Math.ceil(min / step), Math.floor(max / step)) + this.nudge();
    } else if (kind === "power") {
      const root = this.uniform(1, Math.floor(Math.sqrt(Math.min(top, 10 ** digits))));
      value =
        this.pick([10 ** digits, 2 ** this.uniform(0, Math.floor(Math.log2(top))), root * root]) +
        this.nudge();
    } else {
      const pair = [this.mood("digit", [1, 2, 3, 5, 8, 9]), this.mood("other digit", [0, 0, 1, 4, 9])];
      value = Number(Array.from({ length: digits }, () => this.pick(pair)).join(""));
    }
    if (kind !== "round" && min < 0 && this.uniform(0, 1) === 1) value = 0 - value;
    return value >= min && value <= max ? value : this.uniform(min, max);
  }

  private nudge(): number {
    return this.pick([0, 0, 0, 0, 1, -1]);
  }
}
