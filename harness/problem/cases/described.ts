// One `input` function, run two ways. Over a text (io/reading.ts) it is a `validate`, and over dice
// (io/making.ts) a `random`, so the rest of the harness knows only those two.
import type { Cases } from "../../base/api/index.ts";
import type { TokenReader } from "../check/token-reader.ts";
import { Making } from "./io/making.ts";
import { Reading } from "./io/reading.ts";
import type { Draws } from "./random.ts";

export interface CompletedCases extends Cases {
  isRandomDerived?: boolean;
}

export function completed(cases: Cases): CompletedCases {
  const { input } = cases;
  if (!input) return cases;
  return {
    ...cases,
    isRandomDerived: !cases.random,
    random: cases.random ?? ((random) => new Making(random as Draws).make(input)),
    validate: cases.validate ?? ((tokens) => void new Reading(tokens as TokenReader).read(input)),
  };
}
