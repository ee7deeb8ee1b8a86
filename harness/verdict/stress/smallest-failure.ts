// From the first failing input to the smallest that fails the same way.
import { setImmediate } from "node:timers/promises";
import {
  SMALL_INPUT_TIMEOUT_MS,
  brokenRule,
  generate,
  type CasesFile,
} from "../../problem/cases/cases-file.ts";
import { Recorder, type Tape } from "../../problem/inputs/choices.ts";
import { generatorOf, type Order } from "../../problem/cases/described.ts";
import { generateInput } from "../../problem/inputs/random.ts";
import type { Recipe } from "../../problem/cases/recipe.ts";
import type { Validator } from "../../problem/cases/validator.ts";
import { Fault } from "../../base/core/fault.ts";
import type { Verdict } from "../../base/core/verdict.ts";
import type { CaseResult } from "../judge/attempt.ts";
import type { Duel } from "./duel.ts";
import type { Counterexample } from "./record.ts";
import { searchTapes, type TapedInput } from "./tape-search.ts";
import { say } from "../../base/core/language.ts";
import type { Oracle } from "../../problem/cases/oracle.ts";

export interface Shrinking {
  duel: Duel;
  cases: CasesFile;
  validator: Validator;
  /** Ends the shrinking with the best that has been found. */
  signal: AbortSignal;
  onProgress: (text: string) => void;
}

// Work is counted, not timed, so that a seed always gives the same result.
const BUDGET = 6000;
/** It gives up after this much work with nothing to show for it. */
const FRUITLESS = 500;
const MOST_CHOICES = 200_000;
const COST = {
  replay: 0.05,
  replayPerByte: 5e-5,
  simulated: 0.3,
  runPerByte: 1e-4,
  process: 5,
  guessedTimeOut: 60,
  confirmedTimeOut: 600,
};
const LIMIT_VERDICTS: Verdict[] = ["TLE", "MLE", "OLE"];
const STACK_OVERFLOW = /Maximum call stack|RecursionError|StackOverflowError/;
/** How long past Ctrl-C or the deadline the best guess may take to be confirmed. */
const GRACE_MS = 1000;

/** An input that only just passes a limit would make a case that fails only sometimes. */
export function isOverLimit({ verdict, message = "" }: CaseResult): boolean {
  return LIMIT_VERDICTS.includes(verdict) || STACK_OVERFLOW.test(message);
}

class Shrinker {
  private readonly verdict: Verdict;

  constructor(
    private readonly context: Shrinking,
    private order: Order,
    /** The smallest input that a real process has failed on. */
    public best: Counterexample,
  ) {
    this.verdict = best.result.verdict;
  }

  /** Returns true if no simpler candidate was left to try. */
  async shrink(): Promise<boolean> {
    const signal = this.context.duel.trial.signal!;
    if (this.order.plan.growth !== "small") await this.lowerSizes();
    const start = await this.record();
    if (start?.input !== this.best.input) return false;

    // Guesses can lead only where they see the failure in the first place.
    if (this.isLikeOurs(await this.orNothing(this.guess(start.input)))) {
      const { input, finished } = await this.shrinkChoices(start, "guess");
      const lastSignal = signal.aborted ? AbortSignal.timeout(GRACE_MS) : signal;
      if (input === start.input || (await this.confirm(input, true, lastSignal))) return finished;
    }
    return (await this.shrinkChoices(start, "confirm")).finished;
  }

  async answerIfAny(input: string): Promise<string | undefined> {
    const { duel, signal } = this.context;
    const oracle = duel.answers.oracleFor(input, true);
    return oracle && this.orNothing(duel.answers.from(oracle, input, signal));
  }

  /** A failure that needed no answer is shrunk without any. */
  private oracleFor(input: string, isSmall: boolean): Oracle | undefined {
    return this.best.answer === undefined ? undefined : this.context.duel.answers.oracleFor(input, isSmall);
  }

  private guess(input: string): Promise<Verdict | undefined> {
    return this.context.duel.guess(input, this.oracleFor(input, true));
  }

  /** A guess has so little time that on a busy machine a runaway uses it up before its memory. */
  private isLikeOurs(guess: Verdict | undefined): boolean {
    return guess === this.verdict || (guess === "TLE" && this.verdict === "MLE");
  }

  /** An input that the generator or the oracle cannot handle, or not in time, is just no candidate. */
  private orNothing<T>(work: Promise<T>): Promise<T | undefined> {
    return work.catch((error: unknown) => {
      if (error instanceof Fault || this.context.signal.aborted) return undefined;
      throw error;
    });
  }

  private async record(tape?: Tape): Promise<TapedInput | undefined> {
    const { cases } = this.context;
    const recorder = new Recorder(tape, MOST_CHOICES);
    const generating = (): string => generateInput(generatorOf(cases, this.order), this.order.plan, recorder);
    const input = await this.orNothing(cases.guard(SMALL_INPUT_TIMEOUT_MS, generating));
    return input === undefined || (await brokenRule(cases, input))
      ? undefined
      : { tape: recorder.tape, input };
  }

  /** If a real process fails on `input` in the same way, that becomes the best. */
  private async confirm(
    input: string,
    isSmall: boolean,
    signal: AbortSignal = this.context.signal,
  ): Promise<boolean> {
    const { duel, validator } = this.context;
    const attempt = async (): Promise<Counterexample | undefined> => {
      if (await validator.programObjection(input, signal)) return undefined;
      const oracle = this.oracleFor(input, isSmall);
      const answer = oracle && (await duel.answers.from(oracle, input, signal));
      return duel.confirm(this.best.result.name, input, answer, signal);
    };
    const found = await this.orNothing(attempt());
    if (found?.result.verdict === this.verdict) this.best = found;
    return this.best === found;
  }

  /** An extreme input has too many choices to record, so first the same style is tried at smaller sizes. */
  private async lowerSizes(): Promise<void> {
    const { cases, signal, onProgress } = this.context;
    for (let growth = 2; growth < 2 ** 31 && !signal.aborted; growth *= 4) {
      const order = { ...this.order, plan: { ...this.order.plan, growth } };
      onProgress(say.shrinkingSize`shrinking: trying sizes of about ${growth}`);
      const made = await this.orNothing(generate(cases, order, signal));
      if (made && made.input.length >= this.best.input.length) return;
      if (!made || made.rule || !(await this.confirm(made.input, false))) continue;
      this.order = order;
      return;
    }
  }

  private async shrinkChoices(
    start: TapedInput,
    how: "guess" | "confirm",
  ): Promise<{ input: string; finished: boolean }> {
    const { duel, validator, signal, onProgress } = this.context;
    let [spent, spentAtLastGain] = [0, 0];
    const exhausted = (): boolean => spent > Math.min(BUDGET, spentAtLastGain + FRUITLESS) || signal.aborted;
    const seemsToFail = async (input: string): Promise<boolean> =>
      this.isLikeOurs(await this.guess(input)) && !(await validator.programObjection(input, signal));
    const { input } = await searchTapes(start, {
      exhausted,
      replay: async (tape) => {
        // Replays wait for nothing, so without this neither Ctrl-C nor the deadline would be heard.
        await setImmediate();
        const sample = await this.record(tape);
        spent += COST.replay + COST.replayPerByte * (sample ?? start).input.length;
        return sample;
      },
      fails: async (candidate) => {
        onProgress(say.shrinking`${candidate.length} bytes and shrinking`);
        const isGuess = how === "guess";
        const fails = await this.orNothing(isGuess ? seemsToFail(candidate) : this.confirm(candidate, false));
        spent += isGuess && duel.simulates() ? COST.simulated : COST.process;
        spent += COST.runPerByte * candidate.length;
        if (fails && this.verdict === "TLE") spent += isGuess ? COST.guessedTimeOut : COST.confirmedTimeOut;
        if (fails) spentAtLastGain = spent;
        return fails ?? false;
      },
    });
    return { input, finished: !exhausted() };
  }
}

export async function smallestFailure(
  context: Shrinking,
  { order, size }: Recipe,
  first: Counterexample,
): Promise<Counterexample> {
  if (!order || (size !== "small" && isOverLimit(first.result))) return first;
  const shrinker = new Shrinker(context, order, first);
  const minimal = await shrinker.shrink();
  const { best } = shrinker;
  // The oracle that gave up on the first input may manage this one.
  if (best !== first) best.answer ??= await shrinker.answerIfAny(best.input);
  return { ...best, minimal };
}
