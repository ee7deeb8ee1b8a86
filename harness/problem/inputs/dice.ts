// The source of every random value. Pinned hashes depend on its exact sequence, so it must never change.

import type { Pattern, Shape } from "./patterns.ts";

/** How values are spread over their range. In "spread", each number of digits is as likely as any other. */
export type Style =
  | SmallStyle
  | "highest"
  | "below"
  | "near"
  | "spread"
  | "lowest"
  | "rising"
  | "falling"
  | SharpStyle
  | Pattern
  | Shape;
/** See sharp-dice.ts. */
type SharpStyle = "close" | "special" | "shaped" | "skewed" | "dense" | "nested";
type SmallStyle = "tiny" | "modest" | "edges" | "uniform";

/** What was asked for cannot be drawn, though with other choices before it, it might be. */
export class Unmet extends Error {}

/** The value in min..max nearest to 0, which is where shrinking heads. */
export function simplestIn(min: number, max: number): number {
  return Math.min(max, Math.max(min, 0));
}

/** The BigInt in min..max nearest to `value`. */
export function within(min: bigint, max: bigint, value: bigint): bigint {
  return value < min ? min : value > max ? max : value;
}

/** "near" is the top sixteenth of a range. */
const NEAR = 16;

export class Dice {
  private readonly state = new Int32Array(4);

  constructor(
    seed: string,
    public style: Style,
  ) {
    for (let index = 0; index < seed.length; index++) {
      this.state[index % 3] ^= seed.charCodeAt(index);
      this.word();
    }
    for (let round = 0; round < 16; round++) this.word();
  }

  private get reach(): number {
    return this.style === "tiny" ? 3 : this.style === "modest" ? 40 : Infinity;
  }

  /** Uniform in min..max, whatever the style. */
  uniform(min: number, max: number): number {
    const fraction = ((this.word() >>> 11) * 2 ** 32 + this.word()) / 2 ** 53;
    return Math.min(max, min + Math.floor(fraction * (max - min + 1)));
  }

  pick<T>(options: readonly T[]): T {
    return options[this.uniform(0, options.length - 1)];
  }

  /** Goes on from a state that these two alone decide, so that a list's item can be drawn twice over. */
  restart(salt: number, index: number): void {
    const { state } = this;
    [state[0], state[1], state[2], state[3]] = [salt, index, Math.imul(index, 0x9e3779b9), 1];
    for (let round = 0; round < 8; round++) this.word();
  }

  /** A value in this style; for item `index` of `length`, if it is one of a list. */
  value(min: number, max: number, index = 0, length = 0): number {
    if (this.style === "highest") return max;
    if (this.style === "lowest") return min;
    if (this.style === "below") return Math.max(min, max - 1);
    if (this.style === "near") return max - this.uniform(0, Math.ceil((max - min) / NEAR));
    if (this.style === "spread")
      return this.uniform(
        ...this.narrowed(min, max, 2 ** this.uniform(0, Math.ceil(Math.log2(max - min + 1)))),
      );
    if (this.style === "edges" && this.uniform(0, 3) > 0) {
      const inset = Math.min(max - min, this.uniform(0, 1));
      return this.uniform(0, 1) === 0 ? min + inset : max - inset;
    }
    if (length > 1 && (this.style === "rising" || this.style === "falling")) {
      const rank = this.style === "rising" ? index : length - 1 - index;
      return Math.min(max, min + Math.round((rank / (length - 1)) * (max - min)));
    }
    return this.reach === Infinity
      ? this.uniform(min, max)
      : this.uniform(...this.narrowed(min, max, this.reach));
  }

  /** Like `value`, for any range at all. */
  bigValue(min: bigint, max: bigint, index = 0, length = 0): bigint {
    const span = max - min;
    if (this.style === "highest") return max;
    if (this.style === "lowest") return min;
    if (this.style === "below") return within(min, max, max - 1n);
    if (this.style === "edges" && this.uniform(0, 3) > 0) {
      const inset = BigInt(this.uniform(0, 1));
      return within(min, max, this.uniform(0, 1) === 0 ? min + inset : max - inset);
    }
    if (length > 1 && (this.style === "rising" || this.style === "falling"))
      return min + (span * BigInt(this.style === "rising" ? index : length - 1 - index)) / BigInt(length - 1);
    if (this.reach < Infinity) {
      const centre = within(min, max, 0n);
      return centre + BigInt(this.value(Number(min - centre), Number(max - centre)));
    }
    // One word more than the span needs, so that the remainder is as good as uniform.
    let bits = BigInt(this.word());
    for (let rest = span; rest > 0n; rest >>= 32n) bits = (bits << 32n) | BigInt(this.word());
    return this.style === "near" ? max - (bits % (span / BigInt(NEAR) + 1n)) : min + (bits % (span + 1n));
  }

  /** `length` different values in this style. */
  distinct(length: number, min: number, max: number): number[] {
    if (this.style === "highest") return Array.from({ length }, (_, index) => max - index);
    if (this.style === "lowest") return Array.from({ length }, (_, index) => min + index);
    if (
      this.style === "rising" ||
      this.style === "falling" ||
      (this.style === "edges" && max - min >= 2 * length)
    ) {
      return Array.from({ length }, (_, index) => this.value(min, max, index, length));
    }
    // A Fisher-Yates shuffle of the range that stores only the places it has touched.
    const [low, high] = this.narrowed(min, max, this.reach + length);
    const moved = new Map<number, number>();
    return Array.from({ length }, (_, index) => {
      const place = this.uniform(low + index, high);
      const value = moved.get(place) ?? place;
      moved.set(place, moved.get(low + index) ?? low + index);
      return value;
    });
  }

  private narrowed(min: number, max: number, reach: number): [number, number] {
    const centre = simplestIn(min, max);
    return [Math.max(min, centre - reach), Math.min(max, centre + reach)];
  }

  /** The sfc32 generator. */
  private word(): number {
    const state = this.state;
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return result >>> 0;
  }
}
