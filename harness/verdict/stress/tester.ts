// Tries generated inputs in batches, and writes down what ran. A short input is first guessed at in the
// simulator, and any other, like any that seems to fail, gets a real process. However they overlap in time, the
// failure found is the first in the order of the recipes.
import { HELPER_MEMORY_MB } from "../../problem/cases/oracle.ts";
import { isShort, withInput, type Made, type Recipe } from "../../problem/cases/recipe.ts";
import { prefixed } from "../../base/core/account.ts";
import { Fault } from "../../base/core/fault.ts";
import { mapInParallel } from "../../base/core/pool.ts";
import { sha256 } from "../../base/files/hash.ts";
import { hasFailed, type Attempt, type CaseResult } from "../judge/attempt.ts";
import { scheduler } from "../judge/schedule.ts";
import { laneCount } from "../../running/run/lanes.ts";
import { textCase, type Duel } from "./duel.ts";
import { addTo, type SearchRecord, type Sort } from "./record.ts";
import type { Counterexample, Pass } from "./result.ts";

interface Item extends Made {
  recipe: Recipe;
  hash: string;
  isSmall: boolean;
  isAsked?: boolean;
  isAnswered?: boolean;
  attempt?: Attempt;
}

const WIDEST_BATCH = 32;
const CALIBRATION_RUNS = 2;
/** A Map holds 2^24 keys at most, and a search may run all night. */
const MOST_REMEMBERED = 4_000_000;
const PASSES_REMEMBERED: Partial<Record<Sort, number>> = { small: 6, extreme: 40, varied: 12 };

export class Tester {
  /** Some of the inputs that passed, of every sort. */
  readonly passes: Pass[] = [];
  readonly made = { all: 0, long: 0 };
  private readonly duel: Duel;
  private readonly record: SearchRecord;
  /** For each input's hash, whether its output was checked. */
  private readonly seen: Map<string, boolean>;
  private readonly lanes = laneCount(HELPER_MEMORY_MB);
  private calibrations = 0;

  constructor(duel: Duel, record: SearchRecord, answeredHashes: string[]) {
    this.duel = duel;
    this.record = record;
    this.seen = new Map(answeredHashes.map((hash) => [hash, true]));
  }

  /**
   * Told how many have been, `room` says how many more recipes may be drawn. Inputs are recorded as being of `sort`,
   * or else only those of under `shorterThan` characters are tried. Throws a Fault if a helper is broken.
   */
  async firstFailure(
    recipes: Iterator<Recipe, undefined>,
    room: (drawn: number) => number,
    aim: { sort: Sort } | { shorterThan: number },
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
      const made = (await mapInParallel(batch, this.lanes, (recipe) => this.make(recipe))).flat();
      const items = made.filter(({ input }) => "sort" in aim || input.length < aim.shorterThan);
      const failed = await this.test(items.filter((item, index) => this.isNew(item, items.slice(0, index))));
      for (const item of items) {
        if ("sort" in aim) this.write(aim.sort, item, item === failed?.item);
        if (item === failed?.item)
          return { result: failed.result, input: item.input, answer: item.answer, recipe: item.recipe };
      }
      width = made.every(({ input }) => isShort(input)) ? Math.min(WIDEST_BATCH, 2 * width) : 2 * this.lanes;
    }
  }

  private async make(recipe: Recipe): Promise<Item[]> {
    const made = await recipe.make(this.duel.trial.signal);
    if (!made) return [];
    this.made.all++;
    if (!isShort(made.input)) this.made.long++;
    // A generator program does not say what size it will give.
    const isSmall = recipe.size === "small" && isShort(made.input);
    return [{ ...made, recipe, isSmall, hash: sha256([made.input]) }];
  }

  private isNew({ hash }: Item, earlier: Item[]): boolean {
    return !this.seen.has(hash) && !earlier.some((item) => item.hash === hash);
  }

  private mayGuess({ recipe, input }: Item): boolean {
    const isReady = this.calibrations >= CALIBRATION_RUNS && this.duel.simulates();
    return isReady && recipe.size !== "largest" && isShort(input);
  }

  private async test(items: Item[]): ReturnType<Tester["judge"]> {
    const { duel } = this;
    const needsProcess = (item: Item): boolean => {
      const oracle = duel.answers.oracleFor(item.input, item.isSmall);
      return oracle !== undefined && !duel.simulates(oracle);
    };
    await this.ask(items.filter((item) => this.mayGuess(item) && needsProcess(item)));
    for (let next = 0; next < items.length;) {
      const start = next++;
      if (!this.mayGuess(items[start])) while (next < items.length && !this.mayGuess(items[next])) next++;
      else if (await this.seemsRight(items[start])) continue;
      const failed = await this.judge(items.slice(start, next));
      if (failed) return failed;
    }
    return undefined;
  }

  private async ask(items: Item[]): Promise<void> {
    const { answers, trial } = this.duel;
    await mapInParallel(items, this.lanes, async (item) => {
      if (!item.isAsked) item.answer ??= await answers.to(item.input, item.isSmall, trial.signal);
      item.isAsked = true;
    });
  }

  private async seemsRight(item: Item): Promise<boolean> {
    const { duel } = this;
    const against =
      item.answer ?? (item.isAsked ? undefined : duel.answers.oracleFor(item.input, item.isSmall));
    // A checker that throws here will do so again for a real process, and is reported then.
    if (await duel.guess(item.input, against).catch(() => "JE")) return false;
    if (typeof against === "object") duel.answers.credit(against);
    item.isAnswered = against !== undefined;
    return true;
  }

  private async judge(items: Item[]): Promise<{ item: Item; result: CaseResult } | undefined> {
    const { duel } = this;
    await this.ask(items);
    const testCases = items.map((item, index) => textCase(String(index), item.input, item.answer));
    const settle = (attempt: Attempt): void => {
      const item = items[Number(attempt.name)];
      const { name } = item.recipe;
      item.attempt = { ...attempt, name, testCase: textCase(name, item.input, item.answer) };
      item.isAnswered = attempt.verdict === "AC" || item.answer !== undefined;
    };
    await scheduler(duel.trial, settle, { stopsAtFailure: true })(testCases);
    for (const item of items) {
      const { attempt, input } = item;
      if (attempt?.verdict === "JE")
        throw new Fault(
          withInput(prefixed("An input could not be judged. ", { message: "", ...attempt }), input),
        );
      if (attempt && hasFailed(attempt)) return { item, result: attempt };
      if (!item.isSmall) continue;
      await duel.calibrate(input);
      this.calibrations++;
    }
    return undefined;
  }

  private write(sort: Sort, item: Item, isFailure: boolean): void {
    const { record, seen } = this;
    const { input, answer, hash, recipe, scale } = item;
    const answered = seen.get(hash) ?? item.isAnswered ?? false;
    if (sort === "small") record.draws.count++;
    // An input met before counts too: where nothing has a size, the smallest are the largest.
    if (item.atLimits && !isFailure) {
      const { limits } = record;
      const isLarger = (scale?.value ?? 0) > (limits?.scale?.value ?? 0);
      record.limits = { scale: isLarger ? scale : limits?.scale, answered: answered || !!limits?.answered };
    }
    if (seen.has(hash)) return;
    if (seen.size < MOST_REMEMBERED) seen.set(hash, answered);
    addTo(record.tried[sort], Buffer.byteLength(input), answered);
    if (!isFailure && record.tried[sort].inputs <= (PASSES_REMEMBERED[sort] ?? 0))
      this.passes.push({ testCase: textCase(recipe.name, input, answer), recipe, attempt: item.attempt });
  }
}
