// The solution against whatever supplies the answers, if anything does, on one input.
import { HELPER_MEMORY_MB, type Oracle } from "../../problem/cases/oracle.ts";
import { isShort } from "../../problem/cases/recipe.ts";
import { HELPER_LIMITS, withTime, type Limits } from "../../base/core/limits.ts";
import type { Verdict } from "../../base/core/verdict.ts";
import { contentText } from "../../base/files/content.ts";
import { attemptCase, hasFailed } from "../judge/attempt.ts";
import { limitsOf, type Trial } from "../judge/trial.ts";
import type { TestCase } from "../../problem/kinds/kind.ts";
import type { Answers } from "./answers.ts";
import type { Counterexample } from "./record.ts";
import { Simulation, type Outcome } from "./simulation.ts";

const QUICK_PROCESS_MS = 1000;
/** An attempt keeps only the start of its output. */
const COMPARED_LENGTH = 1000;

export function textCase(name: string, input: string, answer?: string): TestCase {
  return { name, input: { text: input }, answer: answer === undefined ? undefined : { text: answer } };
}

export class Duel {
  /** The solution's has no key. */
  private readonly simulations = new Map<Oracle | undefined, Simulation>();

  constructor(
    readonly trial: Trial,
    readonly answers: Answers,
    scratch: string,
  ) {
    const { isBatch, callee } = trial.kind;
    const add = (oracle: Oracle | undefined, limits: Limits): void => {
      const { program } = oracle ?? trial;
      if (program?.language === "node" && (isBatch || callee))
        this.simulations.set(oracle, new Simulation(program, callee, limits, scratch));
    };
    add(undefined, limitsOf(trial));
    for (const oracle of answers.oracles) add(oracle, { ...HELPER_LIMITS, memoryMb: HELPER_MEMORY_MB });
  }

  simulates(oracle?: Oracle): boolean {
    return this.simulations.has(oracle);
  }

  /** How the solution, or else `oracle`, seems to fare. Nothing if only a process can tell. */
  async simulate(input: string, oracle?: Oracle): Promise<Outcome | undefined> {
    return isShort(input) ? this.simulations.get(oracle)?.run(input) : undefined;
  }

  /** The failure that an outcome would be. */
  async rule(input: string, { failure, output }: Outcome, answer?: string): Promise<Verdict | undefined> {
    const { kind, signal } = this.trial;
    if (failure || (kind.needsAnswer && answer === undefined)) return failure;
    const files = { input: { text: input }, output: { text: output }, answer: { text: answer ?? "" } };
    const { verdict } = await kind.check(files, { signal });
    return verdict === "AC" ? undefined : verdict;
  }

  /** How the solution fares in a process that has little time. */
  runQuickly(input: string): Promise<Outcome> {
    const { kind, program, signal } = this.trial;
    const own = limitsOf(this.trial);
    const limits = withTime(own, Math.min(own.cpuMs, QUICK_PROCESS_MS));
    return kind.run(program, textCase("", input), { limits, signal }, ({ failure, output }) => ({
      failure: failure?.verdict,
      output: failure ? "" : contentText(output),
    }));
  }

  /** The likely failure, found as quickly as can be. JE means that the oracle seems to fail. */
  async guess(input: string, oracle: Oracle | undefined): Promise<Verdict | undefined> {
    const { answers, trial } = this;
    const [guessed, told] = await Promise.all([this.simulate(input), oracle && this.simulate(input, oracle)]);
    if (told?.failure) return "JE";
    const answer =
      told?.output ?? (oracle && (await answers.from(oracle, input, trial.signal, QUICK_PROCESS_MS)));
    return this.rule(input, guessed ?? (await this.runQuickly(input)), answer);
  }

  /** Judges in a real process, as `judge` does. With no answer, only a crash or a limit can fail it. */
  async confirm(
    name: string,
    input: string,
    answer: string | undefined,
    signal?: AbortSignal,
  ): Promise<Counterexample | undefined> {
    const result = await attemptCase({ ...this.trial, signal }, textCase(name, input, answer));
    if (await this.answers.isDisputed(result, input, answer, signal)) return undefined;
    return hasFailed(result) ? { result, input, answer } : undefined;
  }

  /** Gives up simulating the solution, or else `oracle`, unless that prints what a process has. */
  async calibrate(input: string, printed = "", oracle?: Oracle): Promise<void> {
    const guessed = await this.simulate(input, oracle);
    const opening = (text: string): string => text.slice(0, COMPARED_LENGTH).trimEnd();
    if (guessed && !guessed.failure && opening(guessed.output) === opening(printed)) return;
    await this.simulations.get(oracle)?.stop();
    this.simulations.delete(oracle);
  }

  async stopSimulating(): Promise<void> {
    await Promise.all(Array.from(this.simulations.values(), (simulation) => simulation.stop()));
  }
}
