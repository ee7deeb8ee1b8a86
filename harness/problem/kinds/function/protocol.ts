// What the driver leaves in the run's folder for the harness.
export const CALL_FILE = ".call";
export const RESULT_FILE = ".result";
/** Of a result or an answer. */
export const DEEPEST = 1000;

/** The way down to a part of a value. */
export type Keys = (string | number)[];

/** A part of a result that is not JSON. `type` is its built-in tag, a number's spelling, or "Cycle". */
export interface Oddity {
  path: Keys;
  type: string;
}

/** How far the call got. `startUpMs` is the CPU time used before the script's first line. */
export type CallReport =
  | { stage: "bad input"; line: number; text: string }
  | { stage: "started" | "no function"; startUpMs: number }
  | { stage: "returned"; startUpMs: number; oddity?: Oddity };
