// The inputs of a program that prints one: `generator*` takes a seed as its first argument, and `singlegen*`
// always prints the same. They are other people's work, so one that fails now and then is passed over.
import { basename } from "node:path";
import { HELPER_LIMITS, withTime } from "../../base/core/limits.ts";
import { folded, safeName } from "../../base/core/names.ts";
import type { Ruling } from "../../base/core/verdict.ts";
import { counted } from "../../base/core/units.ts";
import { cleanText } from "../../base/files/clean-text.ts";
import { withContent } from "../../base/files/content.ts";
import { nameFor } from "../../base/files/hash.ts";
import { recalled } from "../../base/files/store.ts";
import { execute } from "../../running/run/execute.ts";
import type { Program } from "../../running/run/program.ts";
import type { Part } from "../catalog/layer.ts";
import { stemOf } from "../workspace/problem.ts";
import type { Recipe, InputSource } from "./recipe.ts";
import type { Validator } from "./validator.ts";
import type { Account } from "../../base/core/fault.ts";

const SEEDED_LIMITS = withTime(HELPER_LIMITS, 10_000);
/** A generator retires after so many inputs that were large or slow, or so many failures in a row. */
const [MOST_COSTLY, MOST_FAILURES] = [5, 20];
/** So many inputs in a row that are all the same, from the first on, show that it ignores its seed. */
const MOST_REPEATS = 20;
const [COSTLY_BYTES, COSTLY_MS] = [1 << 16, 500];

interface Printed {
  input: string;
  isCostly: boolean;
  crash?: Pick<Ruling, "verdict" | "message">;
  refusal?: string;
}

export class ProgramSource implements InputSource {
  private readonly name: string;
  private readonly isFixed: boolean;
  private costly = 0;
  private refusals = 0;
  private failuresInARow = 0;
  private firstRefusal: string | undefined;
  private firstCrash: string | undefined;
  private last = "";
  private repeats = 0;

  constructor(
    private readonly part: Part,
    private readonly program: Program,
    private readonly validator: Validator,
  ) {
    this.name = safeName(stemOf(basename(program.source)));
    this.isFixed = folded(this.name).startsWith("singlegen");
  }

  random(seed: number, index: number): Recipe | undefined {
    if (this.isFixed || this.isRetired()) return undefined;
    // Below 2^28, so that any generator can read it as an int.
    const argument = String(parseInt(nameFor(seed, index).slice(0, 7), 16));
    return {
      name: `${this.name}-${argument}`,
      size: "small",
      maker: this.program.source,
      make: async (signal) => (this.isRetired() ? undefined : this.make([argument], signal)),
    };
  }

  extremes(): Recipe[] {
    const make: Recipe["make"] = (signal) => this.make([], signal);
    return this.isFixed ? [{ name: this.name, size: "largest", maker: this.program.source, make }] : [];
  }

  /** The user can mend a generator of their own, but not the catalogue's. */
  note(): string | undefined {
    const file = this.part.label;
    if (this.part.isForeign)
      return this.firstCrash && `Some runs of ${file} were passed over: one ${this.firstCrash}.`;
    if (this.repeats >= MOST_REPEATS)
      return `${file} gave the same input for every seed. It must seed its random numbers with its first argument.`;
    if (this.refusals === 0) return undefined;
    return `${counted(this.refusals, "run")} of ${file} gave no legal input. The first${this.firstRefusal}`;
  }

  breakage(): Account | undefined {
    if (this.part.isForeign || !this.firstCrash) return undefined;
    return { message: `The generator ${this.part.label} ${this.firstCrash}` };
  }

  private isRetired(): boolean {
    return this.costly >= MOST_COSTLY || this.failuresInARow >= MOST_FAILURES || this.repeats >= MOST_REPEATS;
  }

  private async run(args: string[], signal?: AbortSignal): Promise<Printed> {
    const { program, validator } = this;
    const limits = this.isFixed ? HELPER_LIMITS : SEEDED_LIMITS;
    const { input, failure, isCostly } = await execute(program, { limits, args, signal }, (run) => {
      const text = run.failure ? "" : withContent(run.output, (output) => cleanText(output, this.name));
      const isCostly = text.length > COSTLY_BYTES || run.record.cpuMs > COSTLY_MS;
      return { input: text, failure: run.failure, isCostly };
    });
    if (failure) return { input, isCostly, crash: { verdict: failure.verdict, message: failure.message } };
    if (input === "" && validator.source === undefined)
      return { input, isCostly, refusal: "printed nothing." };
    const rule = await validator.programObjection(input, signal);
    return { input, isCostly, refusal: rule && `broke a rule: ${rule}` };
  }

  /** The catalogue's programs print the same for the same seed, so a run that ends well is not repeated. */
  private async printed(args: string[], signal?: AbortSignal): Promise<Printed> {
    if (!this.part.isForeign) return this.run(args, signal);
    const key = [this.program.key, await this.validator.programKey(signal)];
    const hasCrashed = ({ crash }: Printed): boolean => crash !== undefined;
    return recalled(key, args.join(), () => this.run(args, signal), hasCrashed);
  }

  private async make(args: string[], signal?: AbortSignal): ReturnType<Recipe["make"]> {
    const { input, isCostly, crash, refusal: objection } = await this.printed(args, signal);
    const rule = crash || objection ? undefined : await this.validator.describedRule(input);
    const refusal = objection ?? (rule && `broke a rule: ${rule}`);
    const seed = args.map((each) => ` (seed ${each})`).join("");
    this.costly += crash?.verdict === "TLE" ? MOST_COSTLY : Number(isCostly);
    this.failuresInARow = crash || refusal ? this.failuresInARow + 1 : 0;
    if (crash)
      this.firstCrash ??= `ended in ${crash.verdict}${seed}${this.part.isForeign ? "" : `: ${crash.message}`}`;
    else if (refusal) {
      this.refusals++;
      this.firstRefusal ??= `${seed} ${refusal}`;
    } else {
      this.repeats = this.repeats > 0 && input !== this.last ? -Infinity : this.repeats + 1;
      this.last = input;
      return { input };
    }
    return undefined;
  }
}
