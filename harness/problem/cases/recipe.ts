// What the search needs of a generator, whether it is in cases.ts or is a program of its own.
import type { Account } from "../../base/core/fault.ts";
import { say } from "../../base/core/language.ts";
import { firstLines } from "../../base/core/text.ts";
import type { Scale } from "../inputs/plans.ts";
import type { Made } from "../inputs/sizes.ts";
import type { Order } from "./described.ts";

/** One input, not yet made. */
export interface Recipe {
  /** A plain file name, which the input is kept under if it fails. */
  name: string;
  /** What a named case is about, in each language. */
  title?: { en: string; ko: string };
  size: Scale;
  /** How cases.ts makes it. Only such an input can be shrunk. */
  order?: Order;
  /** The source of the program that prints it. */
  maker?: string;
  /** A legal input, or nothing if an unreliable program made none this time. */
  make(signal?: AbortSignal): Promise<Made | undefined>;
}

/** A helper that does not work. Without a vital one the search is worth little, and `stress` exits 2. */
export interface Breakage {
  account: Account;
  isVital: boolean;
}

/** Past one chunk of a stream, an input would not arrive in the one piece that the simulator gives. */
export function isShort(input: string): boolean {
  return input.length <= 16_000;
}

export function withInput(account: Account, input: string): Account {
  return { ...account, message: say.inputWas`${account.message}\nThe input was:\n${firstLines(input, 10)}` };
}

export interface InputSource {
  /** Its `index`th random input, or nothing if it has no more to give. */
  random(seed: number, index: number): Recipe | undefined;
  /** Its inputs at the edges of what is legal, in order of size. */
  extremes(seed: number): Recipe[];
  /** Its `index`th input with sizes and values from anywhere in their ranges, often near the top. */
  varied?(seed: number, index: number): Recipe | undefined;
  /** What the user should know of how it has fared. */
  note?(): string | undefined;
  /** How it has crashed, if it has. */
  breakage?(): Account | undefined;
}
