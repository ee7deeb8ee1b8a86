import type { Cases } from "../../base/api/index.ts";
import { ReadFailure, TokenReader } from "./token-reader.ts";

/** Calls a cases.ts's `validate`, in the harness or in the process that generates a large input. */
export function firstBrokenRule(validate: NonNullable<Cases["validate"]>, input: string): string | undefined {
  // A rule such as int(1, 1e18) is about the range, so it need not hold the value exactly.
  const reader = new TokenReader(input, { mayRound: true });
  try {
    validate(reader);
    reader.requireEnd();
    return undefined;
  } catch (error) {
    if (error instanceof ReadFailure) return error.message;
    throw error;
  }
}
