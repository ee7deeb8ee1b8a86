import type { Tokens } from "./tokens.ts";

/**
 * Plays the judge's side of a dialogue, and returns as a checker does: `true` to accept, and `false` or the
 * reason to reject. A failed read of `output` rejects too, as does output left unread.
 */
export type Interactor = (dialogue: {
  /** The case's .in file, which the solution never sees. */
  input: Tokens;
  /** The case's .out file; empty if there is none. */
  answer: Tokens;
  /** What the solution prints. A read waits for a whole line. */
  output: Tokens;
  /** Sends the solution one line, with spaces between the values. */
  send: (...values: (string | number | bigint)[]) => void;
}) => boolean | string;

export function defineInteractor(interactor: Interactor): Interactor {
  return interactor;
}
