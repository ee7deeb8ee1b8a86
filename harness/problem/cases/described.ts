// One `input` function, run two ways. Over a text (io/reading.ts) it is a `validate`, and over dice (io/making.ts)
// a `random`, so the rest of the harness knows only those two, and orders inputs from the second.
import type { Cases, InputGenerator } from "../../base/api/index.ts";
import type { Entry } from "../../base/api/problem.ts";
import { answerTo, generatorFrom, isEntry } from "../catalog/entry.ts";
import { Making } from "../inputs/io/making.ts";
import { Reading } from "../inputs/io/reading.ts";
import { makeInput, type Draws, type Plan } from "../inputs/random.ts";
import type { Made } from "../inputs/sizes.ts";
import { firstBrokenRule, type TokenReader } from "../inputs/token-reader.ts";

export interface NamedGenerator {
  en: string;
  ko: string;
  make: InputGenerator;
  /** It takes no choices, so it makes one input. */
  isFixed: boolean;
}

export interface CompletedCases extends Cases {
  isRandomDerived?: boolean;
  named?: NamedGenerator[];
  /** There if a built-in entry is all that describes the input. */
  answerTo?: (input: string) => string;
}

function casesOf(entry: Entry): CompletedCases {
  const { input, random, cases = [] } = entry;
  const named = cases.map((each) => ({
    ...each,
    make: generatorFrom(entry, each.make),
    isFixed: each.make.length === 0,
  }));
  return { input, random: random && generatorFrom(entry, random), named };
}

function withHalves(cases: CompletedCases): CompletedCases {
  const { input } = cases;
  if (!input) return cases.random ? { ...cases, isRandomDerived: false } : cases;
  return {
    ...cases,
    isRandomDerived: !cases.random,
    random: cases.random ?? ((random) => new Making(random as Draws).make(input)),
    validate: cases.validate ?? ((tokens) => void new Reading(tokens as TokenReader).read(input)),
  };
}

/** `layers` are what a built-in entry and a cases.ts export, the lower first. */
export function completed(...layers: (Cases | Entry)[]): CompletedCases {
  const each = layers.map((layer) => withHalves(isEntry(layer) ? casesOf(layer) : layer));
  const [only] = layers;
  const alone = layers.length === 1 &&
    isEntry(only) && { answerTo: (input: string) => answerTo(only, input) };
  return Object.assign({}, ...each, alone) as CompletedCases;
}

/** All that decides an input of a cases.ts. */
export interface Order {
  /** The name of a large case, if it is that generator's and not `random`'s. */
  large?: string;
  /** The English name of a built-in entry's case, likewise. */
  named?: string;
  plan: Plan;
}

export interface Generated extends Made {
  /** The first rule of `validate` that it breaks. */
  rule?: string;
}

export function largeOrder(name: string): Order {
  return { large: name, plan: { seed: name, style: "uniform", growth: Infinity } };
}

export function generatorOf(
  { exported }: { exported: CompletedCases },
  { large, named }: Order,
): InputGenerator {
  if (named !== undefined) return exported.named!.find(({ en }) => en === named)!.make;
  return large === undefined ? exported.random! : exported.large![large];
}

/** An entry reads an input in order to answer it, so asking for that spares a long input a second reading. */
export function fulfil(exported: CompletedCases, order: Order, checks?: "rules" | "answer"): Generated {
  const made = makeInput(generatorOf({ exported }, order), order.plan);
  const { validate, answerTo } = exported;
  try {
    if (checks === "answer" && answerTo) return { ...made, entryAnswer: answerTo(made.input) };
  } catch {
    // Either the input is illegal, or the entry will fail again as an oracle.
  }
  return { ...made, rule: checks && validate && firstBrokenRule(validate, made.input) };
}
