// The solution against the program that supplies the answers, if there is one, on one input.
import { HELPER_LIMITS } from "../core/limits.ts";
import { HELPER_MEMORY_MB } from "../cases/oracle.ts";
import type { Verdict } from "../core/verdict.ts";
import { attemptCase, hasFailed, type CaseResult } from "../judge/attempt.ts";
import { limitsOf, type Trial } from "../judge/trial.ts";
import type { TestCase } from "../kinds/kind.ts";
import type { Answers } from "./answers.ts";
import { Runner } from "./runner.ts";

export interface Counterexample {
  result: CaseResult;
  input: string;
  /** Absent if nothing could supply it. */
  answer?: string;
}

export function textCase(name: string, input: string, answer?: string): TestCase {
  return { name, input: { text: input }, answer: answer === undefined ? undefined : { text: answer } };
}

export class Duel {
  readonly answers: Answers;
  private readonly trial: Trial;
  /** The solution's, then the oracle's. */
  private readonly runners: Runner[];

  constructor(trial: Trial, answers: Answers, scratch: string) {
    this.trial = trial;
    this.answers = answers;
    this.runners = [new Runner(trial, limitsOf(trial), scratch)];
    if (answers.oracle)
      this.runners.push(
        new Runner(answers.oracle, { ...HELPER_LIMITS, memoryMb: HELPER_MEMORY_MB }, scratch),
      );
  }

  get simulated(): boolean {
    return this.runners[0].simulated;
  }

  /** The likely failure, found quickly. JE means that the oracle seems to fail. */
  async guess(input: string, signal?: AbortSignal): Promise<Verdict | undefined> {
    const { kind } = this.trial;
    const outcomes = await Promise.all(this.runners.map((runner) => runner.run(input, signal)));
    const [solution, oracle] = [outcomes[0], outcomes.at(1)];
    if (oracle?.failure) return "JE";
    if (solution.failure || (kind.needsAnswer && !oracle)) return solution.failure;
    const files = {
      input: { text: input },
      output: { text: solution.output },
      answer: { text: oracle?.output ?? "" },
    };
    const { verdict } = await kind.check(files, { signal });
    return verdict === "AC" ? undefined : verdict;
  }

  /** Judges in a real process, as `judge` does. With no answer, only a crash or a limit can fail it. */
  async confirm(
    name: string,
    input: string,
    answer: string | undefined,
    signal?: AbortSignal,
  ): Promise<Counterexample | undefined> {
    const result = await attemptCase({ ...this.trial, signal }, textCase(name, input, answer));
    return hasFailed(result) ? { result, input, answer } : undefined;
  }

  async calibrate(input: string, signal?: AbortSignal): Promise<void> {
    await Promise.all(this.runners.map((runner) => runner.calibrate(input, signal)));
  }

  async stopSimulating(): Promise<void> {
    await Promise.all(this.runners.map((runner) => runner.stopSimulating()));
  }
}
