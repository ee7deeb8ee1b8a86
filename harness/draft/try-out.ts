// Runs a draft before it is saved: its `validate` on the samples, and on what its own `random` makes.
import { compileFunction } from "node:vm";
import { defineCases, type Cases } from "../api/cases.ts";
import type { Style } from "../cases/dice.ts";
import { generateInput, type Plan } from "../cases/random.ts";
import { TokenReader } from "../check/token-reader.ts";
import { messageOf } from "../core/fault.ts";

const STYLES: Style[] = ["tiny", "modest", "edges", "uniform", "highest", "lowest", "rising", "falling"];
/** Where even the smallest input is large, a few of them will do. */
const ENOUGH_TEXT = 2_000_000;
const GROWTHS: Plan["growth"][] = [0, "small", 12];

export async function loadDraft(text: string): Promise<Required<Pick<Cases, "random" | "validate">>> {
  const { transform } = await import("esbuild");
  const { code } = await transform(text, { loader: "ts", format: "cjs" });
  const module = { exports: {} as { default: Required<Cases> } };
  compileFunction(code, ["module", "require"])(module, () => ({ defineCases }));
  return module.exports.default;
}

/** What goes wrong, if anything does. */
export async function faultIn(
  text: string,
  samples: readonly { name: string; text: string }[],
): Promise<string | undefined> {
  const { random, validate } = await loadDraft(text);
  const plans = STYLES.flatMap((style) => GROWTHS.map((growth): Plan => ({ seed: "", style, growth })));
  const trials = [
    ...samples.map((sample) => ({
      failure: `The draft would refuse ${sample.name}`,
      input: () => sample.text,
    })),
    ...plans.map((plan) => ({
      failure: "The ranges do not always leave a legal input",
      input: () => generateInput(random, plan),
    })),
  ];
  let size = 0;
  for (const { failure, input } of trials) {
    if (size > ENOUGH_TEXT) break;
    try {
      const reader = new TokenReader(input());
      size += reader.text.length;
      validate(reader);
      reader.requireEnd();
    } catch (error) {
      return `${failure}: ${messageOf(error)}.`;
    }
  }
  return undefined;
}
