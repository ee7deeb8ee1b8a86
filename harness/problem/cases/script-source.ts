// The inputs of a cases.ts: its `random` at every size and in every style.
import { prefixed, Fault, asFault, unlessFault } from "../../base/core/fault.ts";
import { say } from "../../base/core/language.ts";
import { safeName } from "../../base/core/names.ts";
import { firstLines } from "../../base/core/text.ts";
import { counted } from "../../base/core/units.ts";
import { Recorder } from "../inputs/choices.ts";
import type { Style } from "../inputs/dice.ts";
import { NO_INPUT } from "../inputs/io/making.ts";
import { DOZENS, FEW, extremesOf, namedPlans, smallPlan, variedPlan } from "../inputs/plans.ts";
import { drawInput, type Drawn, type Plan } from "../inputs/random.ts";
import type { Made } from "../inputs/sizes.ts";
import { SMALL_INPUT_TIMEOUT_MS, generate, type CasesFile } from "./cases-file.ts";
import type { Order } from "./described.ts";
import { isShort, type Recipe, type InputSource } from "./recipe.ts";
import type { Validator } from "./validator.ts";

export class ScriptSource implements InputSource {
  private knownGrowth: number | undefined;
  private hasMade = false;
  private skipped = 0;
  private firstSkip: string | undefined;

  constructor(
    private readonly cases: CasesFile,
    private readonly validator: Validator,
  ) {}

  random(seed: number, index: number): Recipe {
    return this.recipe(`small-${index + 1}`, "small", smallPlan(seed, index));
  }

  varied(seed: number, index: number): Recipe {
    return this.recipe(`varied-${index + 1}`, "middle", variedPlan(seed, index, this.cheapGrowth()));
  }

  extremes(seed: number): Recipe[] {
    const modest = Math.min(DOZENS, this.cheapGrowth());
    const [least, more] = [this.probe("uniform", 0), this.probe("uniform", modest)];
    const extremes = extremesOf(seed, {
      // Without a grid, a pattern changes nothing.
      hasGrid: this.probe("checkerboard", modest)?.input !== more?.input,
      isLong: this.cheapGrowth() < Infinity,
      squeezed: (least?.sizes ?? []).filter(({ place, most }) =>
        more?.sizes.some((size) => size.place === place && size.most < most),
      ),
    });
    const named = (this.cases.exported.named ?? []).flatMap(({ en, ko, isFixed }) =>
      namedPlans(seed, isFixed).map(({ size, plan }) => ({
        ...this.recipe(safeName(en), size, plan, en),
        title: { en, ko },
      })),
    );
    const recipes = extremes.map(({ name, size, plan }) => this.recipe(name, size, plan));
    const smallCount = recipes.findIndex(({ size }) => size !== "small");
    return recipes.toSpliced(smallCount, 0, ...named);
  }

  note(): string | undefined {
    const file = this.cases.label;
    return (
      this.firstSkip &&
      say.skippedInputs`Skipped ${counted(this.skipped, "input")} of ${file}. The first: ${this.firstSkip}`
    );
  }

  /** Nothing if the generator fails, or makes more choices than a recorder takes. */
  private probe(style: Style, growth: number): Drawn | undefined {
    const { cases } = this;
    const generating = (): Drawn =>
      drawInput(cases.exported.random!, { seed: "probe", style, growth }, new Recorder());
    return unlessFault(() => cases.guardNow(SMALL_INPUT_TIMEOUT_MS, generating));
  }

  /** How far sizes can grow while the input stays short. Where they are only numbers, that is all the way. */
  private cheapGrowth(): number {
    if (this.knownGrowth !== undefined) return this.knownGrowth;
    for (let growth = FEW; growth < Number.MAX_SAFE_INTEGER; growth *= 2) {
      const probes = (["uniform", "highest", "lowest"] as const).map((style) =>
        this.probe(style, 2 * growth),
      );
      if (!probes.every((probe) => probe && isShort(probe.input))) return (this.knownGrowth = growth);
      if (probes.every((probe) => probe!.sizes.every(({ value, most }) => value === most))) break;
    }
    return (this.knownGrowth = Infinity);
  }

  private recipe(name: string, size: Recipe["size"], plan: Plan, named?: string): Recipe {
    const order = { plan, named };
    return { name, size, order, make: (signal) => this.make(order, signal) };
  }

  private async make(order: Order, signal?: AbortSignal): Promise<Made | undefined> {
    const { cases, validator } = this;
    const generated = await generate(cases, order, signal, this.knownGrowth).catch((error: unknown) => {
      const { message, account } = asFault(error);
      // A rule that has been met before is only hard to meet.
      if (this.hasMade && message.includes(NO_INPUT)) return this.skip(message);
      throw new Fault(prefixed(say.generatorBroken`The generator is broken. `, account));
    });
    if (!generated) return undefined;
    const { rule, ...made } = generated;
    const objection = rule ?? (await validator.programObjection(made.input, signal));
    this.hasMade ||= objection === undefined;
    // A named case has sizes of its own, which are not the problem's.
    if (objection === undefined)
      return order.named === undefined ? made : { input: made.input, entryAnswer: made.entryAnswer };
    if (rule === undefined) return this.skip(`${validator.label} refuses it (${objection}).`);
    // Where `input` keeps a state of its own, a row that was drawn again can mislead it.
    if (cases.exported.isRandomDerived || cases.artifacts.length > 1)
      return this.skip(`it breaks its own rules (${rule}).`);
    throw new Fault(
      `The generator in ${cases.label} made an input that its own ${cases.exported.input ? "input" : "validate"} refuses (${rule}):\n${firstLines(made.input, 10)}`,
    );
  }

  private skip(reason: string): undefined {
    this.skipped++;
    this.firstSkip ??= reason;
    return undefined;
  }
}
