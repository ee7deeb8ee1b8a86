// All that a draft's `random` is written from. room.ts and sizes.ts work it out.
import { combined, mostOf, type Formula, type Range } from "./formula.ts";
import type { Habits } from "./habits.ts";
import type { Block, Shape } from "./shape.ts";

/** A figure that the draft had to choose. It stands at the top of the file, for the user to change. */
export interface Constant {
  range: number;
  /** Completes "The draft assumes that …". */
  meaning: (name: string) => string;
}

export class Recipe {
  readonly shape: Shape;
  readonly habits: Habits;
  /** The user's ranges, narrowed, and then the draft's own. */
  ranges: readonly Range[];
  readonly constants: Constant[] = [];
  /** The ranges that say how large the input is. */
  readonly sizes = new Set<number>();
  /** The sizes whose lines or cases share a total, with their usual value in an extreme input. */
  readonly sharers = new Map<number, Formula>();
  /** A range of the draft's own for each block whose repeats no value counts. */
  readonly uncounted = new Map<Block, number>();

  constructor(shape: Shape, ranges: readonly Range[], habits: Habits) {
    this.shape = shape;
    this.ranges = ranges;
    this.habits = habits;
  }

  most(formula: Formula): number {
    return mostOf(formula, this.ranges);
  }

  narrow(index: number, end: "min" | "max", bound: Formula): void {
    const range = this.ranges[index];
    this.ranges = this.ranges.with(index, {
      ...range,
      [end]: combined(range[end], end === "min" ? "max" : "min", bound),
    });
  }
}
