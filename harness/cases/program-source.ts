// The inputs of a program that prints one: `generator*` takes a seed as its first argument, and `singlegen*`
// always prints the same. They are other people's work, so one that fails now and then is passed over.
import { basename } from "node:path";
import { HELPER_LIMITS, withTime } from "../core/limits.ts";
import { folded, safeName } from "../core/names.ts";
import { counted } from "../core/units.ts";
import { cleanText } from "../files/clean-text.ts";
import { withContent } from "../files/content.ts";
import { nameFor } from "../files/hash.ts";
import { shown } from "../files/paths.ts";
import { execute } from "../run/execute.ts";
import type { Program } from "../run/program.ts";
import { stemOf } from "../workspace/problem.ts";
import type { Recipe, Source } from "./recipe.ts";
import type { Validator } from "./validator.ts";

const SEEDED_LIMITS = withTime(HELPER_LIMITS, 10_000);
/** A generator retires after so many inputs that were large or slow, or so many failures in a row. */
const [MOST_COSTLY, MOST_FAILURES] = [5, 20];
const [COSTLY_BYTES, COSTLY_MS] = [1 << 16, 500];

export class ProgramSource implements Source {
  private readonly program: Program;
  private readonly validator: Validator;
  private readonly name: string;
  private readonly isFixed: boolean;
  private costly = 0;
  private failures = 0;
  private failuresInARow = 0;
  private firstFailure = "";

  constructor(program: Program, validator: Validator) {
    this.program = program;
    this.validator = validator;
    this.name = safeName(stemOf(basename(program.source)));
    this.isFixed = folded(this.name).startsWith("singlegen");
  }

  random(seed: number, index: number): Recipe | undefined {
    if (this.isFixed || this.costly >= MOST_COSTLY || this.failuresInARow >= MOST_FAILURES) return undefined;
    // Below 2^28, so that any generator can read it as an int.
    const argument = String(parseInt(nameFor(seed, index).slice(0, 7), 16));
    return {
      name: `${this.name}-${argument}`,
      size: "small",
      make: (signal) => this.make([argument], signal),
    };
  }

  extremes(): Recipe[] {
    return this.isFixed
      ? [{ name: this.name, size: "largest", make: (signal) => this.make([], signal) }]
      : [];
  }

  note(): string | undefined {
    if (this.failures === 0) return undefined;
    return `${counted(this.failures, "run")} of ${shown(this.program.source)} gave no legal input. The first ${this.firstFailure}`;
  }

  private async make(args: string[], signal?: AbortSignal): ReturnType<Recipe["make"]> {
    const { program, validator } = this;
    const limits = this.isFixed ? HELPER_LIMITS : SEEDED_LIMITS;
    const { input, failure } = await execute(program, { limits, args, signal }, (run) => {
      const text = run.failure ? "" : withContent(run.output, (output) => cleanText(output, this.name));
      if (text.length > COSTLY_BYTES || run.record.cpuMs > COSTLY_MS) this.costly++;
      if (run.failure?.verdict === "TLE") this.costly = MOST_COSTLY;
      return { input: text, failure: run.failure };
    });
    if (failure) return this.fail(args, `ended in ${failure.verdict}: ${failure.message}`);
    if (input === "" && validator.source === undefined) return this.fail(args, "printed nothing.");
    const rule = await validator.brokenRule(input, signal);
    if (rule !== undefined) return this.fail(args, `broke a rule: ${rule}`);
    this.failuresInARow = 0;
    return { input };
  }

  private fail(args: string[], how: string): undefined {
    this.failuresInARow++;
    if (this.failures++ === 0) this.firstFailure = `${args.map((seed) => `(seed ${seed}) `).join("")}${how}`;
    return undefined;
  }
}
