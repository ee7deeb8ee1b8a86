// The solution against the program that supplies the answers, on one input.
import { buildOracle, withAnswer } from "../cases/oracle.ts";
import { Fault } from "../core/fault.ts";
import { HELPER_LIMITS, limitsFor, withTime } from "../core/limits.ts";
import { profileOf } from "../core/settings.ts";
import type { Verdict } from "../core/verdict.ts";
import { readText } from "../files/clean-text.ts";
import { shown } from "../files/paths.ts";
import { attemptCase, type Attempt, type Trial } from "../judge/trial.ts";
import type { Program } from "../run/program.ts";
import { Runner } from "./runner.ts";

export interface Counterexample extends Attempt {
  input: string;
  /** Absent if the brute force could not finish this input. */
  answer?: string;
}

const ORACLE_LIMITS = withTime(HELPER_LIMITS, 10_000);

export class Duel {
  readonly oracle: Program;
  private readonly trial: Trial;
  private readonly largeOracle: Program;
  private readonly runners: [solution: Runner, oracle: Runner];

  private constructor(trial: Trial, oracle: Program, largeOracle: Program, scratch: string) {
    const { settings } = trial.problem;
    this.trial = trial;
    this.oracle = oracle;
    this.largeOracle = largeOracle;
    this.runners = [
      new Runner(
        trial.program,
        limitsFor(settings, trial.program.language),
        scratch,
        profileOf(settings).relativeDevStdin,
      ),
      new Runner(oracle, { ...ORACLE_LIMITS, memoryMb: 1024 }, scratch, true),
    ];
  }

  static async prepare(trial: Trial, scratch: string): Promise<Duel> {
    const oracle = await buildOracle(trial.problem, "small");
    if (!oracle) {
      throw new Fault(
        `${shown(trial.problem.folder)} needs a brute.ts (or .js, .cpp, .py, .java): a slow program that is obviously right, to supply the answers.`,
      );
    }
    return new Duel(trial, oracle, (await buildOracle(trial.problem, "large"))!, scratch);
  }

  get simulated(): boolean {
    return this.runners[0].simulated;
  }

  /** The likely verdict, found quickly. JE means that the oracle seems to fail. */
  async guess(input: string): Promise<Verdict> {
    const [solution, oracle] = await Promise.all(this.runners.map((runner) => runner.run(input)));
    if (oracle.failure) return "JE";
    if (solution.failure) return solution.failure;
    const files = {
      input: { text: input },
      output: { text: solution.output },
      answer: { text: oracle.output },
    };
    return (await this.trial.check(files, {})).verdict;
  }

  /** Throws OracleFailure if there is no answer to be had. */
  answer(input: string, size: "small" | "large", signal?: AbortSignal): Promise<string> {
    const oracle = size === "small" ? this.oracle : this.largeOracle;
    // A reference is written for the largest inputs, and gets the time that they need.
    const limits = oracle.source === this.oracle.source ? ORACLE_LIMITS : HELPER_LIMITS;
    return withAnswer(
      oracle,
      { text: input },
      (path) => readText(path, `The output of ${shown(oracle.source)}`),
      limits,
      signal,
    );
  }

  /** Judges in a real process, as `judge` does. With no answer, only a crash or a limit can fail it. */
  async confirm(
    input: string,
    answer: string | undefined,
    signal?: AbortSignal,
  ): Promise<Counterexample | undefined> {
    const trial: Trial =
      answer === undefined ? { ...this.trial, check: async () => ({ verdict: "AC" }) } : this.trial;
    const attempt = await attemptCase(
      { ...trial, signal },
      {
        name: "stress",
        input: { text: input },
        answer: { text: answer ?? "" },
      },
    );
    return attempt.result.verdict === "AC" ? undefined : { ...attempt, input, answer };
  }

  async calibrate(input: string): Promise<void> {
    await Promise.all(this.runners.map((runner) => runner.calibrate(input)));
  }

  async stopSimulating(): Promise<void> {
    await Promise.all(this.runners.map((runner) => runner.stopSimulating()));
  }
}
