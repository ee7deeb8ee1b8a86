// The solution against the program that supplies the answers, on one input.
import { buildOracle, withAnswer, type Oracle } from "../cases/oracle.ts";
import { Fault } from "../core/fault.ts";
import { HELPER_LIMITS, withTime } from "../core/limits.ts";
import type { Verdict } from "../core/verdict.ts";
import { cleanText } from "../files/clean-text.ts";
import { shown } from "../files/paths.ts";
import { attemptCase, hasFailed, type CaseResult } from "../judge/attempt.ts";
import { limitsOf, type Trial } from "../judge/trial.ts";
import { Runner } from "./runner.ts";

export interface Counterexample {
  result: CaseResult;
  input: string;
  /** Absent if the brute force could not finish this input. */
  answer?: string;
}

const ORACLE_LIMITS = withTime(HELPER_LIMITS, 10_000);

export class Duel {
  readonly oracle: Oracle;
  private readonly trial: Trial;
  private readonly largeOracle: Oracle;
  private readonly runners: [solution: Runner, oracle: Runner];

  private constructor(trial: Trial, oracle: Oracle, largeOracle: Oracle, scratch: string) {
    this.trial = trial;
    this.oracle = oracle;
    this.largeOracle = largeOracle;
    this.runners = [
      new Runner(trial, limitsOf(trial), scratch),
      new Runner(oracle, { ...ORACLE_LIMITS, memoryMb: 1024 }, scratch),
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
    return (await this.trial.kind.check(files, {})).verdict;
  }

  /** Throws OracleFailure if there is no answer to be had. */
  answer(input: string, size: "small" | "large", signal?: AbortSignal): Promise<string> {
    const oracle = size === "small" ? this.oracle : this.largeOracle;
    // A reference is written for the largest inputs, and gets the time that they need.
    const limits = oracle.program.source === this.oracle.program.source ? ORACLE_LIMITS : HELPER_LIMITS;
    return withAnswer(oracle, { text: input }, cleanText, limits, signal);
  }

  /** Judges in a real process, as `judge` does. With no answer, only a crash or a limit can fail it. */
  async confirm(
    input: string,
    answer: string | undefined,
    signal?: AbortSignal,
  ): Promise<Counterexample | undefined> {
    const result = await attemptCase(
      { ...this.trial, signal },
      { name: "stress", input: { text: input }, answer: answer === undefined ? undefined : { text: answer } },
    );
    return hasFailed(result) ? { result, input, answer } : undefined;
  }

  async calibrate(input: string): Promise<void> {
    await Promise.all(this.runners.map((runner) => runner.calibrate(input)));
  }

  async stopSimulating(): Promise<void> {
    await Promise.all(this.runners.map((runner) => runner.stopSimulating()));
  }
}
