import type { Tokens } from "./tokens.ts";

/**
 * Returns `true` to accept the output, and `false` or the reason to reject it. A failed read of `output`
 * rejects it too, as do tokens left unread after a read. Anything else is the checker's own fault (JE).
 */
export type Checker = (files: { input: Tokens; output: Tokens; answer: Tokens }) => boolean | string;

export function defineChecker(checker: Checker): Checker {
  return checker;
}
