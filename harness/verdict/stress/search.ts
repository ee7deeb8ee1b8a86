// The one search for a failing input, behind `bundle`, `stress`, `watch` and `verify`. It tries the problem's own
// cases as `judge` does (kept, stored, large), then small inputs, the extremes from the smallest to the largest,
// and varied inputs. One signal, for Ctrl-C and the deadline alike, ends whichever step is running.
import { loadCasesFile, type CasesFile } from "../../problem/cases/cases-file.ts";
import { largeOrder } from "../../problem/cases/described.ts";
import { hasGenerator, openGenerators, type Generators } from "../../problem/cases/generators.ts";
import { KeptInputs } from "../../problem/cases/kept.ts";
import { largeNames } from "../../problem/cases/large-cases.ts";
import type { Recipe } from "../../problem/cases/recipe.ts";
import { Fault } from "../../base/core/fault.ts";
import { counted } from "../../base/core/units.ts";
import { withScratch } from "../../base/files/scratch.ts";
import { workMs } from "../../running/run/work.ts";
import { judgeProblem, type JudgeOptions, type ProblemResult } from "../judge/judge.ts";
import { standInNames } from "../judge/stand-ins.ts";
import { openTrial, type Trial } from "../judge/trial.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { Answers } from "./answers.ts";
import { USUAL_RUNS, untilStopped, withDeadline, type Budget } from "./budget.ts";
import { Duel } from "./duel.ts";
import { recordOwnCases } from "./own-cases.ts";
import {
  emptyRecord,
  generatedOf,
  type SearchRecord,
  type Sort,
  type Counterexample,
  type SearchResult,
} from "./record.ts";
import { smallestFailure } from "./smallest-failure.ts";
import { Tester } from "./tester.ts";
import { say } from "../../base/core/language.ts";

export interface SearchOptions extends JudgeOptions {
  budget: Budget;
  /** The problem's own cases have been judged. */
  onJudged?: (result: ProblemResult) => void;
  /** Called once if the search will end with a generated input that fails, as soon as that is sure. */
  onHit?: (hit: Counterexample) => void;
  onProgress?: (text: string) => void;
}

const MOST_LONG_VARIED = 2;
/** A generator program's failure cannot be shrunk, so this many more inputs are drawn for a shorter one. */
const MORE_DRAWS = 200;
const MOST_TIME_OUTS = 2;
const DRAWS_PER_NEW_INPUT = 5;

/** Tells whether that much CPU time is still unspent. */
function within(cpuMs = Infinity): () => boolean {
  const until = workMs() + cpuMs;
  return () => workMs() < until;
}

class Hunt {
  /** The best so far, whenever the hunt is stopped. */
  failure: Counterexample | undefined;
  readonly tester: Tester;
  private readonly small: Iterator<Recipe, undefined>;

  constructor(
    private readonly duel: Duel,
    private readonly generators: Generators,
    private readonly record: SearchRecord,
    private readonly options: SearchOptions,
    seen: string[],
  ) {
    this.tester = new Tester(duel, record, seen);
    this.small = generators.stream("random", options.budget.seed);
  }

  async find(): Promise<void> {
    const { generators, record, tester } = this;
    const { seed, small, varied, timeMs = Infinity, stageCpuMs } = this.options.budget;
    record.stoppedEarly = true;
    if (varied > 0) await this.tryKept();
    // An open-ended search leaves half of its time for the rest, and then comes back.
    const halfTime = performance.now() + timeMs / 2;
    if (small === Infinity) await this.trySmall(USUAL_RUNS, () => performance.now() < halfTime);
    else await this.trySmall(small, within(stageCpuMs));
    const extremes = varied > 0 ? generators.extremes(seed) : [];
    for (const size of ["small", "middle", "largest"])
      await this.trySome("extreme", extremes.filter((recipe) => recipe.size === size).values());
    record.stoppedEarly = false;
    const mostLong = tester.made.long + MOST_LONG_VARIED;
    const [stream, hasTime] = [generators.stream("varied", seed), within(stageCpuMs)];
    const goesOn = (): boolean => tester.made.long < mostLong && hasTime();
    await this.trySome("varied", stream, varied, goesOn);
    // Where small inputs are few, as for a lone number, more varied ones make up, if cheap and ever new.
    const [wanted, isCheap] = [varied && Math.min(small, USUAL_RUNS), within(stageCpuMs && stageCpuMs / 4)];
    const lacksSome = (): boolean =>
      record.tried.varied.inputs > 0 && generatedOf(record).inputs < wanted && isCheap() && goesOn();
    await this.trySome("varied", stream, DRAWS_PER_NEW_INPUT * wanted, lacksSome);
    if (small === Infinity) await this.trySmall(Infinity);
  }

  /** `own` is a case of the problem's own that failed. A large one can be shrunk like any generated input. */
  async reduce(own: Counterexample | undefined): Promise<void> {
    const { duel, generators, options } = this;
    const name = own?.result.name;
    if (own && name && largeNames(generators.cases).includes(name)) {
      const recipe: Recipe = { name, size: "largest", order: largeOrder(name), make: async () => own };
      this.failure ??= { ...own, recipe, first: own.input };
    }
    const { failure } = this;
    if (!failure?.recipe) return;
    // Beside a failed case, another failure is news only if it ends up shorter.
    if (!own) options.onHit?.(failure);
    if (!failure.recipe.order && failure.recipe.size === "small") await this.drawShorter(failure);
    const [hasTime, spent] = [within(options.budget.stageCpuMs), new AbortController()];
    const signal = AbortSignal.any([duel.trial.signal!, spent.signal]);
    const onProgress = (text: string): void => (hasTime() ? this.report(text) : spent.abort());
    const context = { duel, cases: generators.cases!, validator: generators.validator, signal, onProgress };
    Object.assign(failure, await smallestFailure(context, failure.recipe, failure));
  }

  private readonly report = (text: string): void => this.options.onProgress?.(text);

  /** Those with no answer are tried again, since an oracle may have come since. */
  private async tryKept(): Promise<void> {
    const kept = new KeptInputs(this.duel.trial.problem, this.generators.cases);
    await kept.revalidate(this.duel.trial.signal);
    await this.trySome("kept", kept.recipes().values());
  }

  private async trySmall(count: number, goesOn?: () => boolean): Promise<void> {
    const { draws } = this.record;
    const startedAt = performance.now();
    await this.trySome("small", this.small, count, goesOn).finally(() => {
      draws.ms += performance.now() - startedAt;
      draws.simulated = this.duel.simulates();
    });
  }

  private async trySome(
    sort: Sort,
    recipes: Iterator<Recipe, undefined>,
    most = Infinity,
    goesOn = (): boolean => true,
  ): Promise<void> {
    if (this.failure) return;
    const { tried, draws } = this.record;
    const room = (drawn: number): number => {
      this.report(counted(tried[sort].inputs, `${sort} input`));
      return goesOn() ? most - (sort === "small" ? draws.count : drawn) : 0;
    };
    const hit = await this.tester.firstFailure(recipes, room, { sort });
    if (hit) this.failure = { ...hit, first: hit.input };
  }

  private async drawShorter(failure: Counterexample): Promise<void> {
    const hasTime = within(this.options.budget.stageCpuMs);
    let [left, timeOuts] = [MORE_DRAWS, 0];
    while (timeOuts < MOST_TIME_OUTS && !failure.recipe?.order) {
      this.report(say.lookingShorter`${failure.input.length} bytes; looking for a shorter failure`);
      const most = left;
      const room = (drawn: number): number => (hasTime() ? (left = most - drawn) : 0);
      const hit = await this.tester.firstFailure(this.small, room, { shorterThan: failure.input.length });
      if (!hit) return;
      if (hit.result.verdict === "TLE") timeOuts++;
      Object.assign(failure, hit, hit.recipe?.order && { first: hit.input });
    }
  }
}

async function searchGenerated(
  trial: Trial,
  cases: CasesFile | undefined,
  result: SearchResult,
  options: SearchOptions,
  seen: string[],
): Promise<void> {
  const { record } = result;
  options.onProgress?.(say.building`building the generators`);
  const generators = await openGenerators(trial.problem, cases, trial.signal);
  await withDeadline(trial.signal, options.budget.timeMs, (signal) =>
    withScratch(async (scratch) => {
      const answers = new Answers(options.budget.patience, record);
      await untilStopped(signal, answers.open({ ...trial, signal }));
      const duel = new Duel({ ...trial, signal }, answers, scratch);
      const hunt = new Hunt(duel, generators, record, options, seen);
      try {
        const hunting = hunt.find().then(() => hunt.reduce(result.failure));
        await untilStopped(signal, hunting);
      } finally {
        await duel.stopSimulating();
        record.skipped.push(...generators.notes());
        record.broken.push(...generators.breakages());
        result.passes.push(...hunt.tester.passes());
        const { failure } = hunt;
        const own = result.failure;
        const isShorter = failure && failure.input.length < (own?.input.length ?? Infinity);
        // A kept input may have gained its answer.
        const isAnswered = failure?.answer !== undefined && own?.answer === undefined;
        if (isShorter || (isAnswered && failure.input === own?.input)) {
          result.failure = failure;
          if (own) options.onHit?.(failure);
        }
      }
      if (signal.aborted || hunt.tester.made.all > 0) return;
      const { parts } = trial.problem;
      throw new Fault({
        message: [say.noLegalInput`No generator made a legal input.`, ...generators.notes()].join("\n"),
        isForeign: !cases && [...parts.generators, ...parts.validators].every((part) => part.isForeign),
      });
    }),
  );
}

/** A broken helper is recorded, not thrown. `options.signal` ends the search with what it has found. */
export async function search(problem: Problem, options: SearchOptions): Promise<SearchResult> {
  const judged = await judgeProblem(problem, options);
  options.onJudged?.(judged);
  const record: SearchRecord = { ...emptyRecord(), isQuick: options.quick };
  const result: SearchResult = { judged, record, passes: [] };
  if (judged.obstacle && !options.budget.persists) return result;
  // Having no case is no obstacle to generating some. Any other is met again here.
  const trial = judged.trial ?? (await openTrial(problem, options));
  const cases = await loadCasesFile(problem);
  const seen = recordOwnCases(problem, cases, result);
  record.hasGenerator = hasGenerator(problem, cases);
  record.unread = cases?.exported.unread;
  // A stand-in for a sample is only the first of the small inputs, and seldom the smallest that fails.
  const isOpen =
    judged.verdict === "AC" || standInNames(problem, cases).includes(result.failure?.result.name ?? "");
  if (options.quick || !record.hasGenerator || !(isOpen || options.budget.persists)) return result;
  try {
    await untilStopped(trial.signal, searchGenerated(trial, cases, result, options, seen));
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    record.broken.push({ account: error.account, isVital: true });
  }
  if (record.unread?.length) record.limits = undefined;
  return result;
}
