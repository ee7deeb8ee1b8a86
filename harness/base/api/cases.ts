import type { Io } from "./io.ts";
import type { Random } from "./random.ts";
import type { Tokens } from "./tokens.ts";

export type { GraphRules } from "./random.ts";

/** One line of input. An array is joined with spaces. */
export type Line = string | number | bigint | readonly (string | number | bigint)[];

/** Returns an input as its lines. */
export type InputGenerator = (random: Random) => readonly Line[];

export interface Cases {
  /** Describes every legal input, once. It stands in for whichever of `random` and `validate` is absent. */
  input?: (io: Io) => unknown;
  /** Any legal input. `stress` runs it small, then extreme. */
  random?: InputGenerator;
  /** Cases too big for Git, which `judge` builds once. The name is the seed. */
  large?: Record<string, InputGenerator>;
  /** Reads an input to its end, failing on the first thing that the problem forbids. */
  validate?: (input: Tokens) => void;
  /** Bounds of the statement that `input` does not keep yet. While there is one, the limits count as untried. */
  unread?: string[];
}

export function defineCases(cases: Cases): Cases {
  return cases;
}
