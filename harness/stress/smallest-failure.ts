// From the first failing input to the smallest that fails the same way.
import type { InputGenerator } from "../api/index.ts";
import { SMALL_INPUT_TIMEOUT_MS, brokenRule, generate, type CasesFile } from "../cases/cases-file.ts";
import { Recorder, type Tape } from "../cases/choices.ts";
import { generateInput, type Plan } from "../cases/random.ts";
import { Fault } from "../core/fault.ts";
import type { Verdict } from "../core/verdict.ts";
import type { Counterexample, Duel } from "./duel.ts";
import { searchTapes, type Sample } from "./tape-search.ts";

export interface Origin {
  generator: InputGenerator;
  plan: Plan;
}

export interface Shrinking {
  duel: Duel;
  cases: CasesFile;
  stopped: () => boolean;
  onProgress: (text: string) => void;
}

// Work is counted, not timed, so that a seed always gives the same result.
const BUDGET = 6000;
const COST = {
  replay: 0.05,
  replayPerByte: 1e-4,
  simulated: 1,
  process: 5,
  guessedTimeOut: 60,
  confirmedTimeOut: 600,
};
const LIMIT_VERDICTS: Verdict[] = ["TLE", "MLE", "OLE"];

/** While shrinking, an input that the generator or the oracle cannot handle is just no candidate. */
function orNothing<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof Fault) return undefined;
    throw error;
  });
}

async function record(
  { cases }: Shrinking,
  { generator, plan }: Origin,
  tape?: Tape,
): Promise<Sample | undefined> {
  const recorder = new Recorder(tape);
  const input = await orNothing(
    cases.guard(SMALL_INPUT_TIMEOUT_MS, () => generateInput(generator, plan, recorder)),
  );
  return input === undefined || (await brokenRule(cases, input)) ? undefined : { tape: recorder.tape, input };
}

async function failsAs(
  verdict: Verdict,
  { duel }: Shrinking,
  input: string,
  size: "small" | "large",
): Promise<Counterexample | undefined> {
  const answer = await orNothing(duel.answer(input, size));
  const found = answer === undefined ? undefined : await duel.confirm(input, answer);
  return found?.result.verdict === verdict ? found : undefined;
}

/** An extreme input has too many choices to record, so first its sizes come down, by doubling and then halving. */
async function lowerSizes(
  context: Shrinking,
  origin: Origin,
  found: Counterexample,
): Promise<[Origin, Counterexample]> {
  const { cases } = context;
  let best: [Origin, Counterexample] = [origin, found];
  let passing = -1;
  let failing = Infinity;
  while (failing - passing > 1 && !context.stopped()) {
    const growth = failing === Infinity ? 2 * passing + 2 : Math.floor((passing + failing) / 2);
    const plan = { ...origin.plan, growth };
    context.onProgress(`shrinking: trying sizes of about ${growth}`);
    const input = await orNothing(generate(cases, origin.generator, plan));
    if (growth > 2 ** 32 || (failing === Infinity && input === found.input)) {
      failing = growth;
      if (growth > 2 ** 32) break;
      continue;
    }
    const smaller =
      input === undefined || (await brokenRule(cases, input))
        ? undefined
        : await failsAs(found.result.verdict, context, input, "large");
    if (smaller) [failing, best] = [growth, [{ ...origin, plan }, smaller]];
    else passing = growth;
  }
  return best;
}

async function shrinkChoices(
  context: Shrinking,
  origin: Origin,
  start: Sample,
  verdict: Verdict,
  how: "guess" | "confirm",
): Promise<{ input: string; finished: boolean }> {
  const { duel } = context;
  let spent = 0;
  const exhausted = (): boolean => spent > BUDGET || context.stopped();
  const { input } = await searchTapes(start, {
    exhausted,
    async replay(tape) {
      const sample = await record(context, origin, tape);
      spent += COST.replay + COST.replayPerByte * (sample ?? start).input.length;
      return sample;
    },
    async fails(candidate) {
      context.onProgress(`${candidate.length} bytes and shrinking`);
      const fails =
        how === "guess"
          ? (await duel.guess(candidate)) === verdict
          : (await failsAs(verdict, context, candidate, "large")) !== undefined;
      spent += how === "guess" && duel.simulated ? COST.simulated : COST.process;
      if (fails && verdict === "TLE") spent += how === "guess" ? COST.guessedTimeOut : COST.confirmedTimeOut;
      return fails;
    },
  });
  return { input, finished: !exhausted() };
}

/** `minimal` is true if no simpler candidate was left to try. */
export async function smallestFailure(
  context: Shrinking,
  origin: Origin,
  found: Counterexample,
): Promise<{ found: Counterexample; minimal: boolean }> {
  const { verdict } = found.result;
  // An input that only just passes a limit would make a fixture that fails only sometimes.
  const bySize =
    origin.plan.growth !== "small" && found.answer !== undefined && !LIMIT_VERDICTS.includes(verdict);
  if (bySize) [origin, found] = await lowerSizes(context, origin, found);
  const start = await record(context, origin);
  if (start?.input !== found.input) return { found, minimal: false };

  for (const how of ["guess", "confirm"] as const) {
    // Guesses can lead only where they see the failure in the first place.
    if (how === "guess" && (await context.duel.guess(start.input)) !== verdict) continue;
    const { input, finished } = await shrinkChoices(context, origin, start, verdict, how);
    const confirmed =
      input === found.input
        ? found
        : await failsAs(verdict, context, input, how === "guess" ? "small" : "large");
    if (confirmed) return { found: confirmed, minimal: finished };
  }
  return { found, minimal: false };
}
