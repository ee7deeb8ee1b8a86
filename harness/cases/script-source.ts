// The inputs of a cases.ts: its `random` at every size and in every style, and its large cases.
import { prefixed } from "../core/account.ts";
import { Fault } from "../core/fault.ts";
import { firstLines } from "../core/text.ts";
import { contentText } from "../files/content.ts";
import { shown } from "../files/paths.ts";
import type { Problem } from "../workspace/problem.ts";
import type { CasesFile } from "./cases-file.ts";
import type { Style } from "./dice.ts";
import { generate, largeOrder } from "./generate.ts";
import { LargeCase, largeNames } from "./large-cases.ts";
import { readPins } from "./pins.ts";
import type { Plan } from "./random.ts";
import type { Recipe, Source } from "./recipe.ts";
import type { Validator } from "./validator.ts";

const SMALL_STYLES: Style[] = ["tiny", "modest", "uniform", "tiny", "edges", "modest"];
const EXTREME_STYLES: Style[] = ["uniform", "highest", "lowest", "rising", "falling"];
const FEW = 2;
const MIDDLE_GROWTHS = [40, 1000];

export function scriptSource(problem: Problem, cases: CasesFile, validator: Validator): Source {
  async function legalInput(plan: Plan, signal?: AbortSignal): Promise<{ input: string }> {
    const { input, rule } = await generate(cases, { plan }, signal).catch((error: unknown) => {
      throw error instanceof Fault ? new Fault(prefixed("The generator is broken. ", error.account)) : error;
    });
    const objection = rule ?? (await validator.programObjection(input, signal));
    if (objection === undefined) return { input };
    const refuser = rule === undefined ? shown(validator.source!) : "its own validate";
    throw new Fault(
      `The generator in ${shown(cases.program.source)} made an input that ${refuser} refuses (${objection}):\n${firstLines(input, 10)}`,
    );
  }

  function planned(name: string, size: Recipe["size"], plan: Plan): Recipe {
    return { name, size, order: { plan }, make: (signal) => legalInput(plan, signal) };
  }

  function large(name: string, pins: ReturnType<typeof readPins>): Recipe {
    async function make(signal?: AbortSignal): ReturnType<Recipe["make"]> {
      const { input, answer } = await new LargeCase(problem, cases, name, { signal }).load(pins.get(name));
      return { input: contentText(input), answer: answer && contentText(answer) };
    }
    return { name, size: "largest", order: largeOrder(name), make };
  }

  return {
    random: (seed, index) =>
      planned(`small-${index + 1}`, "small", {
        seed: `${seed} ${index}`,
        style: SMALL_STYLES[index % SMALL_STYLES.length],
        growth: "small",
      }),
    extremes(seed) {
      const styled = (title: string, size: Recipe["size"], growth: number): Recipe[] =>
        EXTREME_STYLES.map((style) => {
          const name = `${title}-${style === "uniform" ? "random" : style}`;
          return planned(name, size, { seed: `${seed} ${growth}`, style, growth });
        });
      const [names, pins] = [largeNames(cases), readPins(problem)];
      return [
        ...styled("smallest", "small", 0),
        // Chance seldom gives an input such as three zeros, and a brute force cannot answer forty.
        planned("few-lowest", "small", { seed: `${seed} ${FEW}`, style: "lowest", growth: FEW }),
        ...MIDDLE_GROWTHS.flatMap((growth) => styled(`size-${growth}`, "middle", growth)),
        // The author's own large cases are better aimed than the generator at full size.
        ...(names.length > 0
          ? names.map((name) => large(name, pins))
          : styled("largest", "largest", Infinity)),
      ];
    },
  };
}
