// Tries generated inputs in batches, and writes down what ran. A short input goes to the simulators as soon as it
// is made, so they work while the next is made. Any other, like any that seems to fail, gets a real process.
// However they overlap in time, the failure found is the first in the order of the recipes.
import { HELPER_MEMORY_MB, type Oracle } from "../../problem/cases/oracle.ts";
import { isShort, withInput, type Recipe } from "../../problem/cases/recipe.ts";
import type { Made } from "../../problem/inputs/sizes.ts";
import { prefixed, Fault } from "../../base/core/fault.ts";
import { mapInParallel } from "../../base/core/pool.ts";
import { sha256 } from "../../base/files/hash.ts";
import { meaninglessWord } from "../diagnose/findings.ts";
import { hasFailed, type Attempt, type CaseResult } from "../judge/attempt.ts";
import { scheduler } from "../judge/schedule.ts";
import { laneCount } from "../../running/run/lanes.ts";
import { textCase, type Duel } from "./duel.ts";
import { addReach, addTo, type SearchRecord, type Sort, type Counterexample } from "./record.ts";
import type { Outcome } from "./simulation.ts";
import type { Passed } from "../diagnose/checked-run.ts";

interface Item extends Made {
  recipe: Recipe;
  hash: string;
  isSmall: boolean;
  /** Who has been asked for the answer, if anyone. */
  oracle?: Oracle;
  /** What the simulators make of it: the solution's, and the oracle's. */
  guesses?: Promise<(Outcome | undefined)[]>;
  /** The start of the solution's output, once that has passed. */
  output?: string;
  isChecked?: boolean;
  attempt?: Attempt;
}

/** Inputs are recorded as being of `sort`, or else only those of under `shorterThan` characters are tried. */
type Aim = { sort: Sort } | { shorterThan: number };

const WIDEST_BATCH = 128;
/** Calls into a script in the harness cost less when they are made together. */
const MADE_TOGETHER = 8;
const CALIBRATION_RUNS = 2;
/** A Map holds 2^24 keys at most, and a search may run all night. */
const MOST_REMEMBERED = 4_000_000;
const PASSES_REMEMBERED: Partial<Record<Sort, number>> = { small: 6, extreme: 40, varied: 12 };
/** Of the inputs that are not remembered anyway, the first with the most of each of these is. */
const MERITS: ((pass: Passed) => number)[] = [
  ({ attempt }) => attempt?.cpuMs ?? 0,
  ({ attempt }) => attempt?.memoryKb ?? 0,
  ({ attempt, testCase }) => (attempt && "text" in testCase.input ? testCase.input.text.length : 0),
  ({ printsNaN }) => Number(printsNaN),
];

export class Tester {
  readonly made = { all: 0, long: 0 };
  /** For each input's hash, whether its output was checked. */
  private readonly seen: Map<string, boolean>;
  private readonly lanes = laneCount(HELPER_MEMORY_MB);
  private readonly shortPasses: Passed[] = [];
  private notablePasses: Passed[] = [];
  private calibrations = 0;

  constructor(
    private readonly duel: Duel,
    private readonly record: SearchRecord,
    answeredHashes: string[],
  ) {
    this.seen = new Map(answeredHashes.map((hash) => [hash, true]));
  }

  /** Some of the inputs that passed, of every sort, and only a few long ones. */
  passes(): Passed[] {
    return [...this.shortPasses, ...new Set(this.notablePasses)];
  }

  /** Told how many have been, `room` says how many more recipes may be drawn. Throws a Fault if a helper is broken. */
  async firstFailure(
    recipes: Iterator<Recipe, undefined>,
    room: (drawn: number) => number,
    aim: Aim,
  ): Promise<Counterexample | undefined> {
    // Most time-outs strike the first large input, and one that runs alone need not run again.
    for (let width = 1, drawn = 0; ;) {
      this.duel.trial.signal?.throwIfAborted();
      const batch = Array.from(
        { length: Math.min(width, room(drawn)) },
        () => recipes.next().value ?? [],
      ).flat();
      if (batch.length === 0) return undefined;
      drawn += batch.length;
      const { long } = this.made;
      const isLight =
        width > 2 * this.lanes &&
        this.duel.simulates() &&
        batch.every(({ order, size }) => order && size !== "largest");
      const together = Math.max(this.lanes, isLight ? MADE_TOGETHER : 1);
      const items = (await mapInParallel(batch, together, (recipe) => this.make(recipe, aim))).flat();
      const isNew = (item: Item): boolean =>
        !this.seen.has(item.hash) && item === items.find(({ hash }) => hash === item.hash);
      const failed = await this.judge(await this.doubtful(items.filter(isNew)));
      for (const item of items) {
        if ("sort" in aim) this.write(aim.sort, item, item === failed?.item);
        if (item === failed?.item)
          return { result: failed.result, input: item.input, answer: item.answer, recipe: item.recipe };
      }
      width = this.made.long === long ? Math.min(WIDEST_BATCH, 2 * width) : 2 * this.lanes;
    }
  }

  /** Makes the input, gets its answer unless that can be simulated, and starts the simulators on it. */
  private async make(recipe: Recipe, aim: Aim): Promise<Item[]> {
    const { duel } = this;
    const made = await recipe.make(duel.trial.signal);
    if (!made) return [];
    const { input } = made;
    this.made.all++;
    if (!isShort(input)) this.made.long++;
    if ("shorterThan" in aim && input.length >= aim.shorterThan) return [];
    // A generator program does not say what size it will give.
    const isSmall = recipe.size === "small" && isShort(input);
    const item: Item = { ...made, recipe, isSmall, hash: sha256([input]) };
    const mayGuess = this.calibrations >= CALIBRATION_RUNS && recipe.size !== "largest" && isShort(input);
    if (!mayGuess || this.seen.has(item.hash)) return [item];
    const oracle = item.answer === undefined ? duel.answers.oracleFor(input, item.isSmall) : undefined;
    const isSimulated = oracle && duel.simulates(oracle);
    if (!isSimulated && !duel.simulates()) return [item];
    const outcome = duel.simulates() ? duel.simulate(input) : await duel.runQuickly(input);
    item.guesses = Promise.all([outcome, ...(isSimulated ? [duel.simulate(input, oracle)] : [])]);
    // If the batch is given up, nobody will wait for it.
    item.guesses.catch(() => undefined);
    if (!isSimulated) await this.ask(item);
    return [item];
  }

  private async ask(item: Item): Promise<void> {
    const { answers, trial } = this.duel;
    if (item.answer !== undefined || item.oracle) return;
    item.oracle = answers.oracleFor(item.input, item.isSmall);
    if (item.oracle?.part.entry && item.entryAnswer !== undefined) {
      item.answer = item.entryAnswer;
      answers.credit(item.oracle);
    } else item.answer = await answers.to(item.input, item.isSmall, trial.signal);
  }

  /** Those that only a process can settle. */
  private async doubtful(items: Item[]): Promise<Item[]> {
    const { duel } = this;
    await mapInParallel(items, Math.max(this.lanes, MADE_TOGETHER), async (item) => {
      const guesses = (await item.guesses) ?? [undefined];
      if (guesses.some((outcome) => !outcome || outcome.failure)) return;
      const [outcome, told] = guesses as [Outcome, Outcome?];
      const answer = told?.output ?? item.answer;
      // A checker that throws here will do so again for a real process, and is reported then.
      if (await duel.rule(item.input, outcome, answer).catch(() => "JE")) return;
      const oracle = told && duel.answers.oracleFor(item.input, item.isSmall);
      if (oracle) duel.answers.credit(oracle);
      item.output = outcome.output;
      item.isChecked = answer !== undefined || !duel.trial.kind.needsAnswer;
    });
    return items.filter(({ output }) => output === undefined);
  }

  private async judge(items: Item[]): Promise<{ item: Item; result: CaseResult } | undefined> {
    const { duel } = this;
    await mapInParallel(items, this.lanes, (item) => this.ask(item));
    const testCases = items.map((item, index) => textCase(String(index), item.input, item.answer));
    const settle = (attempt: Attempt): void => {
      const item = items[Number(attempt.name)];
      const { name } = item.recipe;
      item.attempt = { ...attempt, name, testCase: textCase(name, item.input, item.answer) };
      item.output = attempt.output;
      item.isChecked = attempt.verdict === "AC" || item.answer !== undefined;
    };
    await scheduler(duel.trial, settle, { stopsAtFailure: true })(testCases);
    for (const item of items) {
      const { attempt, input, output, answer, oracle } = item;
      if (attempt?.verdict === "JE")
        throw new Fault(
          withInput(prefixed("An input could not be judged. ", { message: "", ...attempt }), input),
        );
      if (attempt && (await duel.answers.isDisputed(attempt, input, answer, duel.trial.signal))) {
        Object.assign(item, { answer: undefined, attempt: undefined, isChecked: false });
        return this.judge(items.slice(items.indexOf(item) + 1));
      }
      if (attempt && hasFailed(attempt)) return { item, result: attempt };
      if (!isShort(input) || this.calibrations++ >= CALIBRATION_RUNS) continue;
      await Promise.all([duel.calibrate(input, output), oracle && duel.calibrate(input, answer, oracle)]);
    }
    return undefined;
  }

  private write(sort: Sort, item: Item, isFailure: boolean): void {
    const { record, seen } = this;
    const { input, answer, hash, recipe } = item;
    const answered = seen.get(hash) ?? item.isChecked ?? false;
    if (sort === "small") record.draws.count++;
    // An input met before counts too: where nothing has a size, the smallest are the largest.
    if (!isFailure) addReach(record, item, answered);
    if (seen.has(hash)) return;
    if (seen.size < MOST_REMEMBERED) seen.set(hash, answered);
    addTo(record.tried[sort], Buffer.byteLength(input), answered);
    if (isFailure) return;
    const printsNaN = !answered && meaninglessWord(item.output, input) !== undefined;
    const testCase = textCase(recipe.name, input, answer);
    const pass = { testCase, recipe, attempt: item.attempt, isChecked: answered, printsNaN };
    if (isShort(input) && record.tried[sort].inputs <= (PASSES_REMEMBERED[sort] ?? 0))
      this.shortPasses.push(pass);
    else
      this.notablePasses = MERITS.map((merit, index) => {
        const best = this.notablePasses.at(index);
        return best && merit(best) >= merit(pass) ? best : pass;
      });
  }
}
