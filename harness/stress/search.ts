// Looks for a failing input: those that failed before, then many small ones, then a few of each size from the
// smallest to the largest. One signal, for Ctrl-C and the deadline alike, ends whichever step is running.
import type { CasesFile } from "../cases/cases-file.ts";
import { openGenerators, type Generators } from "../cases/generators.ts";
import { KeptInputs } from "../cases/kept.ts";
import { OracleFailure } from "../cases/oracle.ts";
import { isSmallInput, triesLimits, type Recipe } from "../cases/recipe.ts";
import { Fault } from "../core/fault.ts";
import { counted } from "../core/units.ts";
import { contentText } from "../files/content.ts";
import { sha256 } from "../files/hash.ts";
import { withScratch } from "../files/scratch.ts";
import type { Trial } from "../judge/trial.ts";
import type { TestCase } from "../kinds/kind.ts";
import { Answers, type Patience } from "./answers.ts";
import { untilStopped, withDeadline } from "./deadline.ts";
import { Duel, textCase, type Counterexample } from "./duel.ts";
import { smallestFailure } from "./smallest-failure.ts";

export interface SearchOptions {
  seed: number;
  /** Infinity goes on until the time is up. */
  runs: number;
  /** Counted from when every program is built. */
  timeMs?: number;
  smallOnly?: boolean;
  onProgress?: (text: string) => void;
}

export interface SearchResult {
  /** Small inputs tried, the failing one included. */
  runs: number;
  runsMs: number;
  /** The other inputs tried. */
  extremes: number;
  simulated: boolean;
  /** Whether outputs were checked at all, and not only crashes and limits. */
  checked: boolean;
  /** Whether any input was meant to be as large as the problem allows. */
  triedLargest: boolean;
  /** Ctrl-C or the deadline came before the last extreme input. */
  stoppedEarly: boolean;
  notes: string[];
  /** A few of the inputs that passed, of every size. */
  passed: TestCase[];
  /** `shrunkFrom` is the size of the first failing input, in bytes. */
  failure?: Counterexample & { minimal: boolean; shrunkFrom?: number };
}

export const USUAL_RUNS = 1000;
const PATIENCE: Patience = { bruteMs: 10_000, referenceMs: 60_000 };
const CALIBRATION_RUNS = 2;
const PASSES_REMEMBERED = { small: 6, middle: 0, largest: 3 };
/** A generator program's failure cannot be shrunk, so this many more inputs are drawn for a shorter one. */
const MORE_DRAWS = 200;
const MOST_TIME_OUTS = 2;

class Search {
  readonly result: SearchResult;
  private readonly trial: Trial;
  private readonly generators: Generators;
  private readonly duel: Duel;
  private readonly options: SearchOptions;
  private readonly signal: AbortSignal;
  private readonly random: Iterator<Recipe, undefined>;
  private readonly room = { ...PASSES_REMEMBERED };
  private hit: { recipe: Recipe; found: Counterexample } | undefined;

  constructor(trial: Trial, generators: Generators, duel: Duel, options: SearchOptions, signal: AbortSignal) {
    this.trial = trial;
    this.generators = generators;
    this.duel = duel;
    this.options = options;
    this.signal = signal;
    this.random = generators.random(options.seed);
    this.result = {
      runs: 0,
      runsMs: 0,
      extremes: 0,
      simulated: false,
      checked: duel.answers.oracle !== undefined || !trial.kind.needsAnswer,
      triedLargest: false,
      stoppedEarly: true,
      notes: [],
      passed: [],
    };
  }

  async find(): Promise<void> {
    const { runs, timeMs = Infinity, smallOnly, seed } = this.options;
    if (!smallOnly) await this.tryEach(await this.keptRecipes());
    // An open-ended search leaves half of its time for the extremes, and then comes back.
    if (runs === Infinity) await this.trySmall(USUAL_RUNS, Date.now() + timeMs / 2);
    else await this.trySmall(runs);
    if (!smallOnly) await this.tryEach(this.generators.extremes(seed));
    this.result.stoppedEarly = false;
    await this.trySmall(runs);
  }

  /** Leaves the best so far in the result, whenever it is stopped. */
  async reduce(): Promise<void> {
    if (!this.hit) return;
    const { recipe, found } = this.hit;
    const { duel, signal, result } = this;
    const { cases, validator } = this.generators;
    const failure = (result.failure = { ...found, minimal: false });
    if (recipe.order) {
      const context = { duel, cases: cases!, validator, signal, onProgress: this.report };
      const { found: smallest, minimal } = await smallestFailure(context, recipe.order, found);
      Object.assign(failure, smallest, { minimal, shrunkFrom: found.input.length });
      // The oracle that gave up on the first input may manage this one.
      if (failure.answer === undefined && smallest !== found)
        failure.answer = await duel.answers.to(failure.input, "small", signal).catch((error: unknown) => {
          if (error instanceof OracleFailure) return undefined;
          throw error;
        });
    } else if (recipe.size === "small") await this.drawShorter(failure);
  }

  private readonly report = (text: string): void => this.options.onProgress?.(text);

  private async drawShorter(failure: Counterexample): Promise<void> {
    for (let draws = 0, timeOuts = 0; draws < MORE_DRAWS && timeOuts < MOST_TIME_OUTS; draws++) {
      const recipe = this.random.next().value;
      if (!recipe) return;
      this.report(`${failure.input.length} bytes; looking for a shorter failure`);
      const made = await recipe.make(this.signal);
      if (!made || made.input.length >= failure.input.length) continue;
      const found = await this.tryInput(recipe, made, true);
      if (found?.result.verdict === "TLE") timeOuts++;
      if (found) Object.assign(failure, found);
    }
  }

  private async keptRecipes(): Promise<Recipe[]> {
    const kept = new KeptInputs(this.trial.problem, this.generators.cases);
    await kept.revalidate(this.signal);
    return kept.names().map((name) => ({
      name,
      size: "middle",
      async make() {
        const { input, answer } = await kept.load(name);
        return { input: contentText(input), answer: answer && contentText(answer) };
      },
    }));
  }

  private async trySmall(runs: number, until = Infinity): Promise<void> {
    const { result, duel, signal } = this;
    while (!this.hit && result.runs < runs && Date.now() < until) {
      signal.throwIfAborted();
      const startedAt = performance.now();
      const recipe = this.random.next().value;
      if (!recipe) return;
      const made = await recipe.make(signal);
      if (!made) continue;
      const found = await this.tryInput(recipe, made, result.runs >= CALIBRATION_RUNS);
      this.report(counted(++result.runs, "small input"));
      result.runsMs += performance.now() - startedAt;
      result.simulated = duel.simulated;
      if (found) this.hit = { recipe, found };
    }
  }

  private async tryEach(recipes: Recipe[]): Promise<void> {
    const { result } = this;
    const seen = new Set<string>();
    for (const recipe of recipes) {
      if (this.hit) return;
      this.signal.throwIfAborted();
      this.report(`extreme input ${result.extremes + 1}: ${recipe.name}`);
      const made = await recipe.make(this.signal);
      result.triedLargest ||= made !== undefined && triesLimits(recipe, made.input);
      if (!made || seen.size === seen.add(sha256([made.input])).size) continue;
      const found = await this.tryInput(recipe, made, true);
      result.extremes++;
      if (found) this.hit = { recipe, found };
    }
  }

  private async tryInput(
    recipe: Recipe,
    { input, answer }: { input: string; answer?: string },
    mayGuess: boolean,
  ): Promise<Counterexample | undefined> {
    const { duel, signal } = this;
    const isSmall = isSmallInput(recipe, input);
    if (!isSmall || !mayGuess || (await duel.guess(input, signal))) {
      answer ??= await (isSmall
        ? duel.answers.required(input, signal)
        : duel.answers.ifAny(input, "large", signal));
      const found = await duel.confirm(recipe.name, input, answer, signal);
      if (found) return found;
      if (isSmall) await duel.calibrate(input, signal);
    }
    if (this.room[recipe.size]-- > 0) this.result.passed.push(textCase(recipe.name, input, answer));
    return undefined;
  }
}

async function searchWith(
  trial: Trial,
  generators: Generators,
  options: SearchOptions,
  signal: AbortSignal,
): Promise<SearchResult | undefined> {
  const answers = await untilStopped(signal, Answers.open({ ...trial, signal }, PATIENCE));
  if (!answers) return undefined;
  const result = await withScratch(async (scratch) => {
    const duel = new Duel(trial, answers, scratch);
    const searching = new Search(trial, generators, duel, options, signal);
    const work = searching.find().then(() => searching.reduce());
    await untilStopped(signal, work).finally(() => duel.stopSimulating());
    return searching.result;
  });
  result.notes.push(...generators.notes());
  if (answers.gaveUp)
    result.notes.push(
      `The largest inputs were checked for crashes and limits only, because ${answers.gaveUp.message.split("\n")[0]}\nA faster reference.ts would check their answers too.`,
    );
  if (result.runs + result.extremes > 0) return result;
  if (signal.aborted) return undefined;
  throw new Fault(`No generator made a legal input. ${result.notes.join("\n")}`);
}

/** The problem must have a generator. `trial.signal` ends the search with what has been found so far. */
export async function search(
  trial: Trial,
  cases: CasesFile | undefined,
  options: SearchOptions,
): Promise<SearchResult> {
  options.onProgress?.("building the generators");
  const generators = await untilStopped(trial.signal, openGenerators(trial.problem, cases, trial.signal));
  const result =
    generators &&
    (await withDeadline(trial.signal, options.timeMs, (signal) =>
      searchWith(trial, generators, options, signal),
    ));
  if (!result) throw new Fault("Stopped before any input was tried.");
  return result;
}
