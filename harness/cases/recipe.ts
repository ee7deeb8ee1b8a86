// What `stress` and `bundle` need of a generator, whether it is in cases.ts or is a program of its own.
import type { Order } from "./generate.ts";

/** One input, not yet made. */
export interface Recipe {
  /** A plain file name, which the input is kept under if it fails. */
  name: string;
  size: "small" | "middle" | "largest";
  /** How cases.ts makes it. Only such an input can be shrunk. */
  order?: Order;
  /** A legal input, or nothing if an unreliable program made none this time. */
  make(signal?: AbortSignal): Promise<{ input: string; answer?: string } | undefined>;
}

const LARGEST_SMALL_INPUT = 16_000;

/** A generator program does not say what size it will give. */
export function isSmallInput({ size }: Recipe, input: string): boolean {
  return size === "small" && input.length <= LARGEST_SMALL_INPUT;
}

/** A `singlegen*` program is as often a small corner case, so only its length says that it tries the limits. */
export function triesLimits({ size, order }: Recipe, input: string): boolean {
  return size === "largest" && (order !== undefined || input.length > LARGEST_SMALL_INPUT);
}

export interface Source {
  /** Its `index`th random input, or nothing if it has no more to give. */
  random(seed: number, index: number): Recipe | undefined;
  /** Its inputs at the edges of what is legal, in order of size. */
  extremes(seed: number): Recipe[];
  /** What the user should know of how it has fared. */
  note?(): string | undefined;
}
