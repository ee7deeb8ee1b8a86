// A few seconds' test of a solution that has passed its cases: the smallest inputs, then the largest in every
// style. The seed is fixed, so the same solution always meets the same inputs.
import { loadCasesFile } from "../cases/cases-file.ts";
import { hasGenerator, openGenerators, type Generators } from "../cases/generators.ts";
import { HELPER_MEMORY_MB } from "../cases/oracle.ts";
import { isSmallInput, triesLimits, type Recipe } from "../cases/recipe.ts";
import { Fault } from "../core/fault.ts";
import { mapInParallel } from "../core/pool.ts";
import { firstLines } from "../core/text.ts";
import { contentText } from "../files/content.ts";
import { sha256 } from "../files/hash.ts";
import { hasFailed, type Attempt } from "../judge/attempt.ts";
import { keepInput } from "../judge/case-list.ts";
import { scheduler } from "../judge/schedule.ts";
import type { Trial } from "../judge/trial.ts";
import type { TestCase } from "../kinds/kind.ts";
import { laneCount } from "../run/lanes.ts";
import { Answers, type Patience } from "./answers.ts";
import { textCase } from "./duel.ts";

export interface LimitsTried {
  /** A failure, if there is one, comes last, and its input has been kept under its name. */
  attempts: Attempt[];
  /** How many inputs were as large as the problem allows. With none, the limits were not tried. */
  extremes: number;
  /** How many of the outputs were checked. */
  answered: "none" | "some" | "all";
  /** The source of the program that checked the small ones. */
  oracle?: string;
  notes: string[];
}

export interface LimitsOptions {
  onProgress?: (text: string) => void;
}

const SEED = 1;
const RANDOM_INPUTS = 4;
const PATIENCE: Patience = { bruteMs: 1000, referenceMs: 5000 };

/** Each batch runs side by side. */
function batchesOf(generators: Generators, hasOracle: boolean): Recipe[][] {
  const extremes = generators.extremes(SEED);
  const sized = (size: Recipe["size"]): Recipe[] => extremes.filter((recipe) => recipe.size === size);
  const stream = generators.random(SEED);
  const random = Array.from({ length: RANDOM_INPUTS }, () => stream.next().value ?? []).flat();
  // A brute force cannot answer the largest inputs, and an overflow often shows on middling ones.
  const middle = hasOracle ? sized("middle").filter(({ name }) => /-(random|highest)$/.test(name)) : [];
  return [[...sized("small"), ...random], middle, sized("largest")];
}

class LimitsTrial {
  readonly attempts: Attempt[] = [];
  extremes = 0;
  private readonly trial: Trial;
  private readonly answers: Answers;
  private readonly seen = new Set<string>();
  private readonly judge: ReturnType<typeof scheduler>;

  constructor(trial: Trial, answers: Answers) {
    this.trial = trial;
    this.answers = answers;
    this.judge = scheduler(trial, (attempt) => this.attempts.push(attempt), { stopsAtFailure: true });
  }

  async tryAll(batches: Recipe[][], { onProgress }: LimitsOptions): Promise<void> {
    for (const batch of batches) {
      if (batch.length === 0 || this.attempts.some(hasFailed)) continue;
      onProgress?.(`trying the ${batch[0].size} inputs`);
      await this.tryBatch(batch);
    }
  }

  private async tryBatch(recipes: Recipe[]): Promise<void> {
    const made = await mapInParallel(recipes, laneCount(HELPER_MEMORY_MB), (recipe) => this.make(recipe));
    const testCases = made.filter((each) => each !== undefined).filter((each) => this.isNew(each));
    const isLargest = recipes[0].size === "largest";
    // Most time-outs strike the first large input, and one that runs alone need not run again.
    await this.judge(testCases.splice(0, isLargest ? 1 : 0));
    await this.judge(testCases);
    const unjudged = this.attempts.find(({ verdict }) => verdict === "JE");
    if (unjudged) throw new Fault(`${unjudged.name} could not be judged. ${unjudged.message}`);
    // An input seen before counts too: where nothing has a size, the smallest are the largest.
    const largest = made.flatMap((each, index) =>
      each && triesLimits(recipes[index], contentText(each.input)) ? hashOf(each) : [],
    );
    this.extremes += new Set(largest).size;
  }

  private async make(recipe: Recipe): Promise<TestCase | undefined> {
    const { answers, trial } = this;
    const made = await recipe.make(trial.signal);
    if (!made) return undefined;
    const { input } = made;
    const size = isSmallInput(recipe, input) ? "small" : "large";
    const answer = made.answer ?? (await answers.ifAny(input, size, trial.signal));
    return textCase(recipe.name, input, answer);
  }

  private isNew(testCase: TestCase): boolean {
    return this.seen.size < this.seen.add(hashOf(testCase)).size;
  }
}

function hashOf({ input }: TestCase): string {
  return sha256([contentText(input)]);
}

/** Nothing if the problem has no generator. A broken generator, oracle or checker costs only a note. */
export async function tryLimits(trial: Trial, options: LimitsOptions = {}): Promise<LimitsTried | undefined> {
  const { problem, signal } = trial;
  const cases = await loadCasesFile(problem);
  if (!hasGenerator(problem, cases)) return undefined;
  const notes: string[] = [];
  const noting =
    (what: string) =>
    (error: unknown): undefined => {
      if (!(error instanceof Fault)) throw error;
      notes.push(`${what}: ${firstLines(error.message, 3)}`);
      return undefined;
    };

  options.onProgress?.("building the generators");
  const generators = await openGenerators(problem, cases, signal).catch(noting("The limits were not tried"));
  if (!generators) return { attempts: [], extremes: 0, answered: "none", notes };
  const answers =
    (await Answers.open(trial, PATIENCE).catch(noting("No answers were checked"))) ?? new Answers(PATIENCE);
  const tried = new LimitsTrial(trial, answers);
  await tried
    .tryAll(batchesOf(generators, answers.oracle !== undefined), options)
    .catch(noting("The limits were not tried"));
  if (answers.gaveUp && !answers.gaveUp.isOverLimit) noting("Some answers were not checked")(answers.gaveUp);

  const attempts = tried.attempts.filter((attempt) => !hasFailed(attempt));
  const failure = tried.attempts.find((attempt) => hasFailed(attempt) && attempt.verdict !== "JE");
  if (failure) {
    const { input, answer } = failure.testCase!;
    const kept = await keepInput(
      trial,
      cases,
      failure.name,
      contentText(input),
      answer && contentText(answer),
    );
    attempts.push({ ...failure, name: kept.name });
  }
  const checked = attempts.filter(({ testCase }) => testCase?.answer ?? !trial.kind.needsAnswer).length;
  return {
    attempts,
    extremes: tried.extremes,
    answered: checked === 0 ? "none" : checked < attempts.length ? "some" : "all",
    oracle: answers.oracle?.program.source,
    notes: [...notes, ...generators.notes()],
  };
}
