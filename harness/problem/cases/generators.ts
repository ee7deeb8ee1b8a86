// All of a problem's generators as one: cases.ts, the generator programs, and its validator run backwards.
import { basename } from "node:path";
import { Fault, asFault, type Account } from "../../base/core/fault.ts";
import { say } from "../../base/core/language.ts";
import { safeName } from "../../base/core/names.ts";
import { firstLines } from "../../base/core/text.ts";
import { readText, readSource } from "../../base/files/clean-text.ts";
import { contentText } from "../../base/files/content.ts";
import type { Part } from "../catalog/layer.ts";
import type { Problem } from "../workspace/problem.ts";
import { BackwardsSource, buildBackwards } from "./backwards/source.ts";
import { loadCasesFile, type CasesFile } from "./cases-file.ts";
import { buildOracle, smallStoredCases } from "./oracle.ts";
import { ProgramSource } from "./program-source.ts";
import type { Breakage, Recipe, InputSource } from "./recipe.ts";
import { ScriptSource } from "./script-source.ts";
import { programsAmong, Validator, buildHelper } from "./validator.ts";

export interface Generators {
  cases: CasesFile | undefined;
  validator: Validator;
  /** Inputs from each generator in turn, for as long as any has one to give. */
  stream(sort: "random" | "varied", seed: number): Generator<Recipe, undefined>;
  extremes(seed: number): Recipe[];
  notes(): string[];
  /** The generators that were passed over, because they do not build or have crashed. */
  breakages(): Breakage[];
}

/** A cases.ts that makes inputs hides a catalogue's programs. */
function generatorPrograms({ parts }: Problem, cases: CasesFile | undefined): Part[] {
  return programsAmong(parts.generators, cases).filter(
    ({ isForeign }) => !(isForeign && cases?.exported.random),
  );
}

/** A cases.ts that makes inputs has extremes of its own. */
function reversibleValidator(problem: Problem, cases: CasesFile | undefined): Part | undefined {
  const { part, source } = new Validator(problem, cases);
  const isTestlib = source?.endsWith(".cpp") && readSource(source).text.includes("registerValidation");
  return isTestlib && !cases?.exported.random ? part : undefined;
}

export function hasGenerator(problem: Problem, cases: CasesFile | undefined): boolean {
  return Boolean(
    cases?.exported.random ?? generatorPrograms(problem, cases).at(0) ?? reversibleValidator(problem, cases),
  );
}

/** A catalogue's stored inputs that have no answer. People added most of them because some solution failed there. */
function storedSource({ parts }: Problem, validator: Validator): InputSource {
  const recipes = parts.inputs.map(({ source }): Recipe => ({
    name: safeName(basename(source).replace(/(\.in)?(\.txt)?$/, "")),
    size: "middle",
    maker: source,
    async make(signal) {
      const input = readText(source);
      return (await validator.programObjection(input, signal)) === undefined ? { input } : undefined;
    },
  }));
  return { random: () => undefined, extremes: () => recipes };
}

async function sampleOf(problem: Problem, sources: InputSource[], signal?: AbortSignal): Promise<string> {
  const stored = smallStoredCases(problem).at(0);
  if (stored) return contentText(stored.input);
  return (await sources.at(0)?.random(1, 0)?.make(signal))?.input ?? "";
}

/**
 * Builds all that a search needs, side by side. With `smallOnly`, it leaves out what only makes large inputs.
 * Throws a Fault if the validator does not build, or no generator does.
 */
export async function openGenerators(
  problem: Problem,
  cases: CasesFile | undefined,
  signal?: AbortSignal,
  smallOnly = false,
): Promise<Generators> {
  const validator = new Validator(problem, cases);
  const makers = generatorPrograms(problem, cases);
  const reversible = reversibleValidator(problem, cases);
  const [validating, backwards, programs] = await Promise.all([
    validator.part && buildHelper(validator.part, signal).catch(asFault),
    reversible && !(smallOnly && makers.length > 0) ? buildBackwards(reversible, signal) : undefined,
    Promise.all(makers.map((part) => buildHelper(part, signal).catch(asFault))),
    // Whoever asks for an oracle next hears of its errors.
    ...(["small", "large"] as const).map((size) => buildOracle(problem, size, signal).catch(asFault)),
  ]);
  if (validating instanceof Fault) throw validating;

  const sources: InputSource[] = cases?.exported.random ? [new ScriptSource(cases, validator)] : [];
  const unbuilt: Account[] = [];
  for (const [index, program] of programs.entries()) {
    const part = makers[index];
    if (!(program instanceof Fault)) sources.push(new ProgramSource(part, program, validator));
    else if (part.isForeign) unbuilt.push(program.account);
    else
      unbuilt.push({
        message: `${part.label} was left out, as it does not build: ${firstLines(program.message, 1)}`,
      });
  }
  if (backwards) {
    const makesSmall = !sources.some((source) => source.random(1, 0));
    const sample = await sampleOf(problem, sources, signal);
    sources.push(new BackwardsSource(backwards, validator, sample, makesSmall));
  }
  if (sources.length === 0 && programs.length > 0) throw programs[0] as Fault;
  sources.unshift(storedSource(problem, validator));
  const irreversible =
    reversible && !backwards
      ? [say.noLargeInput`No large input was made: ${reversible.label} cannot be run backwards.`]
      : [];

  return {
    cases,
    validator,
    *stream(sort, seed): Generator<Recipe, undefined> {
      for (let index = 0, isLive = true; isLive; index++) {
        isLive = false;
        for (const source of sources) {
          const recipe = source[sort]?.(seed, index);
          if (recipe) yield recipe;
          isLive ||= recipe !== undefined;
        }
      }
    },
    extremes: (seed) => sources.flatMap((source) => source.extremes(seed)),
    notes: () => [...irreversible, ...sources.flatMap((source) => source.note?.() ?? [])],
    breakages() {
      const crashes = sources.flatMap((source) => source.breakage?.() ?? []);
      return [...unbuilt, ...crashes].map((account) => ({ account, isVital: false }));
    },
  };
}

/** Builds and makes ahead what a search would wait for. Whatever goes wrong is left for that search to report. */
export async function prepare(problem: Problem, signal: AbortSignal): Promise<void> {
  const making = async (): Promise<void> => {
    const cases = await loadCasesFile(problem);
    if (cases?.exported.random || !hasGenerator(problem, cases)) return;
    for (const recipe of (await openGenerators(problem, cases, signal)).extremes(1))
      await recipe.make(signal);
  };
  await making().catch(() => undefined);
}
