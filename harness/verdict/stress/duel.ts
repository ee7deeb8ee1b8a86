// The solution against the program that supplies the answers, if there is one, on one input.
import { HELPER_MEMORY_MB, type Oracle } from "../../problem/cases/oracle.ts";
import { HELPER_LIMITS } from "../../base/core/limits.ts";
import type { Verdict } from "../../base/core/verdict.ts";
import { attemptCase, hasFailed } from "../judge/attempt.ts";
import { limitsOf, type Trial } from "../judge/trial.ts";
import type { TestCase } from "../../problem/kinds/kind.ts";
import type { Answers } from "./answers.ts";
import type { Counterexample } from "./result.ts";
import { Runner } from "./runner.ts";

export function textCase(name: string, input: string, answer?: string): TestCase {
  return { name, input: { text: input }, answer: answer === undefined ? undefined : { text: answer } };
}

export class Duel {
  readonly trial: Trial;
  readonly answers: Answers;
  private readonly solution: Runner;
  private readonly oracles: Map<Oracle, Runner>;

  constructor(trial: Trial, answers: Answers, scratch: string) {
    const limits = { ...HELPER_LIMITS, memoryMb: HELPER_MEMORY_MB };
    this.trial = trial;
    this.answers = answers;
    this.solution = new Runner(trial, limitsOf(trial), scratch);
    this.oracles = new Map(answers.oracles.map((oracle) => [oracle, new Runner(oracle, limits, scratch)]));
  }

  simulates(oracle?: Oracle): boolean {
    return (oracle ? this.oracles.get(oracle)! : this.solution).simulated;
  }

  /** The likely failure, found quickly, against an answer or else an oracle. JE means that the oracle seems to fail. */
  async guess(input: string, against: string | Oracle | undefined): Promise<Verdict | undefined> {
    const { kind, signal } = this.trial;
    const [solution, oracle] = await Promise.all([
      this.solution.run(input, signal),
      typeof against === "object" ? this.oracles.get(against)!.run(input, signal) : undefined,
    ]);
    if (oracle?.failure) return "JE";
    if (solution.failure || (kind.needsAnswer && against === undefined)) return solution.failure;
    const answer = typeof against === "string" ? against : (oracle?.output ?? "");
    const files = { input: { text: input }, output: { text: solution.output }, answer: { text: answer } };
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

  async calibrate(input: string): Promise<void> {
    const oracle = this.answers.oracleFor(input, true);
    const runners = [this.solution, ...(oracle ? [this.oracles.get(oracle)!] : [])];
    await Promise.all(runners.map((runner) => runner.calibrate(input, this.trial.signal)));
  }

  async stopSimulating(): Promise<void> {
    await Promise.all([this.solution, ...this.oracles.values()].map((runner) => runner.stopSimulating()));
  }
}
