// The inputs of a cases.ts: its `random` at every size and in every style.
import { prefixed } from "../../base/core/account.ts";
import { Fault } from "../../base/core/fault.ts";
import { firstLines } from "../../base/core/text.ts";
import { counted } from "../../base/core/units.ts";
import { SMALL_INPUT_TIMEOUT_MS, type CasesFile } from "./cases-file.ts";
import { Recorder } from "./choices.ts";
import type { Style } from "./dice.ts";
import { generate, type Order } from "./generate.ts";
import { NO_INPUT } from "./io/making.ts";
import { PATTERNS } from "./patterns.ts";
import { generateInput, type Plan } from "./random.ts";
import { isShort, type Made, type Recipe, type InputSource } from "./recipe.ts";
import type { Validator } from "./validator.ts";
import { safeName } from "../../base/core/names.ts";

const SMALL_STYLES: Style[] = ["tiny", "modest", "uniform", "tiny", "edges", "modest"];
const EXTREME_STYLES: Style[] = ["uniform", "highest", "lowest", "rising", "falling"];
/** Their numbers have no common factor, so every pair comes up. */
const VARIED_SIZES: Style[] = ["near", "uniform", "spread"];
const VARIED_VALUES: Style[] = ["uniform", "near", "spread", "edges", "modest", "uniform", "tiny"];
const NAMED_DRAWS = 24;
const [FEW, DOZENS, HUNDREDS] = [2, 40, 1000];

export class ScriptSource implements InputSource {
  private readonly cases: CasesFile;
  private readonly validator: Validator;
  private knownGrowth: number | undefined;
  private hasMade = false;
  private skipped = 0;
  private firstSkip: string | undefined;

  constructor(cases: CasesFile, validator: Validator) {
    this.cases = cases;
    this.validator = validator;
  }

  random(seed: number, index: number): Recipe {
    const style = SMALL_STYLES[index % SMALL_STYLES.length];
    return this.recipe(`small-${index + 1}`, "small", { seed: `${seed} ${index}`, style, growth: "small" });
  }

  varied(seed: number, index: number): Recipe {
    return this.recipe(`varied-${index + 1}`, "middle", {
      seed: `${seed} varied ${index}`,
      style: VARIED_VALUES[index % VARIED_VALUES.length],
      sizes: VARIED_SIZES[index % VARIED_SIZES.length],
      growth: this.cheapGrowth(),
    });
  }

  extremes(seed: number): Recipe[] {
    const styled = (title: string, size: Recipe["size"], growth: number, styles: Style[]): Recipe[] =>
      styles.map((style) =>
        this.recipe(`${title}-${style === "uniform" ? "random" : style}`, size, {
          seed: `${seed} ${growth}`,
          style,
          growth,
          sizes: style === "below" || style === "near" ? style : undefined,
        }),
      );
    // Without a grid, a pattern changes nothing.
    const modest = Math.min(DOZENS, this.cheapGrowth());
    const hasGrid = this.probe("checkerboard", modest) !== this.probe("uniform", modest);
    const styles = [...EXTREME_STYLES, ...(hasGrid ? PATTERNS : [])];
    return [
      ...styled("smallest", "small", 0, EXTREME_STYLES),
      // Chance seldom gives an input such as three zeros, and a brute force cannot answer forty.
      ...styled("few", "small", FEW, ["lowest"]),
      ...this.named(seed),
      ...styled(`size-${DOZENS}`, "middle", DOZENS, styles),
      ...styled(`size-${HUNDREDS}`, "middle", HUNDREDS, EXTREME_STYLES),
      ...styled("largest", "largest", Infinity, [...styles, "below", "near"]),
    ];
  }

  /** A case that draws its values is tried small in many ways, and then larger. */
  private named(seed: number): Recipe[] {
    const small = Array.from(
      { length: NAMED_DRAWS },
      (_, index) => SMALL_STYLES[index % SMALL_STYLES.length],
    );
    const drawn: [Recipe["size"], Plan["growth"], Style][] = [
      ...small.map((style): (typeof drawn)[number] => ["small", "small", style]),
      ["middle", DOZENS, "uniform"],
      ["largest", Infinity, "uniform"],
    ];
    return (this.cases.exported.named ?? []).flatMap(({ en, ko, isFixed }) =>
      (isFixed ? [["middle", 0, "uniform"] as const] : drawn).map(([size, growth, style], index) => ({
        ...this.recipe(safeName(en), size, { seed: `${seed} ${index}`, style, growth }, en),
        title: { en, ko },
      })),
    );
  }

  note(): string | undefined {
    const file = this.cases.label;
    return (
      this.firstSkip && `Skipped ${counted(this.skipped, "input")} of ${file}. The first: ${this.firstSkip}`
    );
  }

  /** Nothing if the generator fails, or makes more choices than a recorder takes. */
  private probe(style: Style, growth: number): string | undefined {
    const { cases } = this;
    const generating = (): string =>
      generateInput(cases.exported.random!, { seed: "probe", style, growth }, new Recorder());
    try {
      return cases.guardNow(SMALL_INPUT_TIMEOUT_MS, generating);
    } catch (error) {
      if (error instanceof Fault) return undefined;
      throw error;
    }
  }

  /** How far sizes can grow while the input stays short. Where they are only numbers, that is all the way. */
  private cheapGrowth(): number {
    if (this.knownGrowth !== undefined) return this.knownGrowth;
    const isCheap = (growth: number): boolean =>
      (["uniform", "highest", "lowest"] as const).every((style) => {
        const input = this.probe(style, growth);
        return input !== undefined && isShort(input);
      });
    let growth = FEW;
    while (growth < Number.MAX_SAFE_INTEGER && isCheap(2 * growth)) growth *= 2;
    return (this.knownGrowth = growth < Number.MAX_SAFE_INTEGER ? growth : Infinity);
  }

  private recipe(name: string, size: Recipe["size"], plan: Plan, named?: string): Recipe {
    const order = named === undefined ? { plan } : { plan, named };
    return { name, size, order, make: (signal) => this.make(order, signal) };
  }

  private async make(order: Order, signal?: AbortSignal): Promise<Made | undefined> {
    const { cases, validator } = this;
    const generated = await generate(cases, order, signal, this.knownGrowth).catch((error: unknown) => {
      if (!(error instanceof Fault)) throw error;
      // A rule that has been met before is only hard to meet.
      if (this.hasMade && error.message.includes(NO_INPUT)) return this.skip(error.message);
      throw new Fault(prefixed("The generator is broken. ", error.account));
    });
    if (!generated) return undefined;
    const { rule, ...made } = generated;
    const objection = rule ?? (await validator.programObjection(made.input, signal));
    this.hasMade ||= objection === undefined;
    if (objection === undefined) return made;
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
