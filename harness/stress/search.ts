// Looks for a failing input: many small ones, then a few of each larger size up to the extreme.
import { brokenRule, generate, largePlan, type CasesFile } from "../cases/cases-file.ts";
import type { Style } from "../cases/dice.ts";
import { largeNames, pinnedLargeCase } from "../cases/large-cases.ts";
import { OracleFailure } from "../cases/oracle.ts";
import { prefixed } from "../core/account.ts";
import { Fault } from "../core/fault.ts";
import { firstLines } from "../core/text.ts";
import { counted } from "../core/units.ts";
import { readText } from "../files/clean-text.ts";
import { sha256 } from "../files/hash.ts";
import { shown } from "../files/paths.ts";
import { withScratch } from "../files/scratch.ts";
import type { Trial } from "../judge/trial.ts";
import { Duel, type Counterexample } from "./duel.ts";
import { smallestFailure, type Origin } from "./smallest-failure.ts";
import { checkOracle } from "./oracle-check.ts";

export interface SearchOptions {
  seed: number;
  runs: number;
  /** A `Date.now()` past which no new input is tried. */
  deadline: number;
  extremes: boolean;
  /** Ends the search, or the shrinking, with what has been found so far. */
  signal?: AbortSignal;
  onProgress: (text: string) => void;
}

export interface SearchResult {
  /** Small inputs tried, the failing one included. */
  runs: number;
  runsMs: number;
  extremes: number;
  simulated: boolean;
  /** Ctrl-C or the deadline came before the last input. */
  stoppedEarly?: boolean;
  notes: string[];
  failure?: Counterexample & { minimal: boolean; firstBytes: number };
}

interface Hit {
  origin: Origin;
  found: Counterexample;
}

const SMALL_STYLES: Style[] = ["tiny", "modest", "uniform", "tiny", "edges", "modest"];
const EXTREME_STYLES: Style[] = ["uniform", "highest", "lowest", "rising", "falling"];
const MIDDLE_GROWTHS = [40, 1000];
const CALIBRATION_RUNS = 2;

class Search {
  readonly result: SearchResult = { runs: 0, runsMs: 0, extremes: 0, simulated: false, notes: [] };
  private readonly trial: Trial;
  private readonly cases: CasesFile;
  private readonly duel: Duel;
  private readonly options: SearchOptions;
  private oracleKeepsUp = true;

  constructor(trial: Trial, cases: CasesFile, duel: Duel, options: SearchOptions) {
    this.trial = trial;
    this.cases = cases;
    this.duel = duel;
    this.options = options;
  }

  async small(): Promise<Hit | undefined> {
    const { duel, options, result } = this;
    while (result.runs < options.runs && !this.isOver()) {
      const plan = {
        seed: `${options.seed} ${result.runs}`,
        style: SMALL_STYLES[result.runs % SMALL_STYLES.length],
        growth: "small",
      } as const;
      const origin = { generator: this.cases.exported.random!, plan };
      const input = await this.legalInput(origin);
      const calibrating = ++result.runs <= CALIBRATION_RUNS;
      options.onProgress(`${counted(result.runs, "small input")}`);
      if (!calibrating && (await duel.guess(input)) === "AC") continue;
      const found = await duel.confirm(
        input,
        await duel.answer(input, "small").catch((error: unknown) => blameOracle(error, input)),
      );
      if (found) return { origin, found };
      await duel.calibrate(input);
    }
    return undefined;
  }

  async extreme(): Promise<Hit | undefined> {
    const { cases, options } = this;
    const names = largeNames(cases);
    const seen = new Set<string>();
    // The author's own large cases, where there are any, are better aimed than the generator at full size.
    for (const growth of names.length > 0 ? MIDDLE_GROWTHS : [...MIDDLE_GROWTHS, Infinity]) {
      for (const style of EXTREME_STYLES) {
        if (this.isOver()) return undefined;
        options.onProgress(`extreme input ${this.result.extremes + 1}: ${style}`);
        const origin = {
          generator: cases.exported.random!,
          plan: { seed: `${options.seed} ${growth}`, style, growth },
        };
        const input = await this.legalInput(origin);
        if (seen.size === seen.add(sha256([input])).size) continue;
        const hit = await this.tryExtreme(origin, input, await this.answerIfAny(input));
        if (hit) return hit;
      }
    }
    for (const name of names) {
      if (this.isOver()) return undefined;
      options.onProgress(`extreme input ${this.result.extremes + 1}: ${name}`);
      const { inputPath, answerPath } = await pinnedLargeCase(this.trial.problem, cases, name);
      const hit = await this.tryExtreme(
        { generator: cases.exported.large![name], plan: largePlan(name) },
        readText(inputPath),
        readText(answerPath),
      );
      if (hit) return hit;
    }
    return undefined;
  }

  private async tryExtreme(
    origin: Origin,
    input: string,
    answer: string | undefined,
  ): Promise<Hit | undefined> {
    const found = await this.duel.confirm(input, answer, this.options.signal);
    this.result.extremes++;
    return found && { origin, found };
  }

  /** A brute force is allowed to be too slow, or too greedy, for large inputs. */
  private async answerIfAny(input: string): Promise<string | undefined> {
    if (!this.oracleKeepsUp) return undefined;
    return this.duel.answer(input, "large", this.options.signal).catch((error: unknown) => {
      if (!(error instanceof OracleFailure)) throw error;
      this.oracleKeepsUp = false;
      this.result.notes.push(
        `The largest inputs were checked for crashes and limits only, because ${firstLines(error.message, 1).split("\n")[0]}\nA faster reference.ts would check their answers too.`,
      );
      return undefined;
    });
  }

  private async legalInput({ generator, plan }: Origin): Promise<string> {
    const input = await generate(this.cases, generator, plan).catch((error: unknown) => {
      throw error instanceof Fault ? new Fault(prefixed("The generator is broken. ", error.account)) : error;
    });
    const rule = await brokenRule(this.cases, input);
    if (rule)
      throw new Fault(
        `The generator in ${shown(this.cases.program.source)} made an input that its own validate refuses (${rule}):\n${firstLines(input, 10)}`,
      );
    return input;
  }

  private isOver(): boolean {
    if (this.options.signal?.aborted || Date.now() > this.options.deadline) this.result.stoppedEarly = true;
    return this.result.stoppedEarly ?? false;
  }
}

function blameOracle(error: unknown, input: string): never {
  if (!(error instanceof OracleFailure)) throw error;
  const advice =
    error.verdict === "TLE"
      ? "\nIf it is only slow, make small inputs smaller: random.size(min, max, small)."
      : "";
  throw new Fault({
    ...error.account,
    message: `The brute force is broken. ${error.message}\nThe input was:\n${firstLines(input, 10)}${advice}`,
  });
}

/** `cases` must have a `random` generator. */
export function search(trial: Trial, cases: CasesFile, options: SearchOptions): Promise<SearchResult> {
  return withScratch(async (scratch) => {
    const duel = await Duel.prepare(trial, scratch);
    try {
      const searching = new Search(trial, cases, duel, options);
      const { result } = searching;
      const startedAt = Date.now();
      let hit = await searching.small();
      result.runsMs = Date.now() - startedAt;
      result.simulated = duel.simulated;
      if (!hit && options.extremes) {
        // A large input can run for seconds, so Ctrl-C kills it and does not wait.
        hit = await searching.extreme().catch((error: unknown) => {
          if (!options.signal?.aborted) throw error;
          result.stoppedEarly = true;
          return undefined;
        });
      }
      if (!hit) return result;
      await checkOracle(trial, duel.oracle);
      const { found, minimal } = await smallestFailure(
        { duel, cases, stopped: () => options.signal?.aborted ?? false, onProgress: options.onProgress },
        hit.origin,
        hit.found,
      );
      return { ...result, failure: { ...found, minimal, firstBytes: hit.found.input.length } };
    } finally {
      await duel.stopSimulating();
    }
  });
}
