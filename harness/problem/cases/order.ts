// Makes the input that an order describes, in the harness or in a process of its own.
import type { InputGenerator } from "../../base/api/index.ts";
import type { CompletedCases } from "./described.ts";
import { makeInput, type Plan } from "../inputs/random.ts";
import { firstBrokenRule } from "../inputs/rules.ts";
import type { Made } from "../inputs/sizes.ts";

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
