// How the time grows: the solution is run on ever larger inputs from the problem's generator, until it is
// slow enough to measure, and the last two times are carried on to the largest size.
import type { InputGenerator } from "../../base/api/index.ts";
import { SMALL_INPUT_TIMEOUT_MS, loadCasesFile, type CasesFile } from "../../problem/cases/cases-file.ts";
import type { Style } from "../../problem/inputs/dice.ts";
import { generate } from "../../problem/cases/generate.ts";
import { generateInput } from "../../problem/inputs/random.ts";
import type { Attempt } from "../judge/attempt.ts";
import type { Trial } from "../judge/trial.ts";
import { grouped } from "./findings.ts";
import { runWatched } from "./watched-run.ts";
import { say } from "../../base/core/language.ts";

export interface Timing {
  size: number;
  /** Without Node's start-up. */
  ms: number;
}

const SEED = "growth";
const MEASURABLE_MS = 40;
const ENOUGH_MS = 400;
const LONGEST_RUN_MS = 2000;
const POWERS = ["N", "N²", "N³"];
const STYLES: Style[] = ["highest", "lowest", "rising", "falling"];

function roughDuration(ms: number): string {
  const units: [string, number][] = [
    [say.days`days`, 86_400_000],
    [say.hours`hours`, 3_600_000],
    [say.minutes`minutes`, 60_000],
  ];
  const [unit, length] = units.find(([, each]) => ms >= 2 * each) ?? [say.secondsUnit`s`, 1000];
  return `${grouped((ms / length).toPrecision(ms < 2 * length ? 2 : 1))} ${unit}`;
}

/**
 * `stopped` are runs that were killed, and so would have taken longer than they show. `seenMs` is how long the
 * slow case ran. An estimate that any of these contradicts is dropped.
 */
export function estimate(
  timings: Timing[],
  largest: number,
  seenMs: number,
  stopped: Timing[] = [],
): string | undefined {
  const [before, last] = timings.filter(({ ms }) => ms >= MEASURABLE_MS).slice(-2);
  if (!last) return undefined;
  const power = Math.max(1, Math.round(Math.log(last.ms / before.ms) / Math.log(last.size / before.size)));
  if (power > POWERS.length) return say.growsFaster`Estimate: the time grows faster than N³.`;
  const msAt = (size: number): number => last.ms * (size / last.size) ** power;
  const ms = msAt(largest);
  if (ms < seenMs / 2 || stopped.some((run) => msAt(run.size) < run.ms)) return undefined;
  return say.growsAs`Estimate: the time grows about as ${power === 1 ? say.linear`N or N log N` : POWERS[power - 1]}, to some ${roughDuration(ms)} at N = ${grouped(largest)}.`;
}

/** The bounds of N, which is taken to be the size with the highest. */
function boundsOfN(cases: CasesFile, generator: InputGenerator): { min: number; max: number } {
  let bounds = { min: 0, max: 0 };
  const noting: InputGenerator = (random) =>
    generator({
      ...random,
      size(min, max, small) {
        if (max > bounds.max) bounds = { min, max };
        return random.size(min, max, small);
      },
    });
  cases.guardNow(SMALL_INPUT_TIMEOUT_MS, () =>
    generateInput(noting, { seed: SEED, style: "uniform", growth: 0 }),
  );
  return bounds;
}

/** `fits` says that the largest input runs in time, so that two sizes will do. */
export async function growthOf(trial: Trial, slow: Attempt, fits = false): Promise<string | undefined> {
  const cases = await loadCasesFile(trial.problem);
  if (!cases?.exported.random) return undefined;
  const { min, max } = boundsOfN(cases, cases.exported.random);
  const style = STYLES.find((each) => slow.name.includes(each)) ?? "uniform";
  const timeAt = async (size: number): Promise<number | undefined> => {
    const plan = { seed: SEED, style, growth: size - min };
    const { input, rule } = await generate(cases, { plan }, trial.signal);
    if (rule) return undefined;
    return runWatched(trial, { name: SEED, input: { text: input } }, LONGEST_RUN_MS, ({ failure, record }) =>
      failure && failure.verdict !== "TLE" ? undefined : record.cpuMs,
    );
  };

  const startUpMs = min < max ? await timeAt(min) : undefined;
  if (startUpMs === undefined) return undefined;
  const timings: Timing[] = [];
  const stopped = slow.killed ? [{ size: max, ms: slow.cpuMs }] : [];
  for (let size = min + Math.ceil(fits ? (max - min) / 3 : Math.sqrt(max - min) / 4); ;) {
    const cpuMs = await timeAt(size);
    if (cpuMs === undefined) break;
    if (cpuMs >= LONGEST_RUN_MS) {
      stopped.push({ size, ms: cpuMs - startUpMs });
      break;
    }
    const ms = cpuMs - startUpMs;
    const isSecond = (timings.at(-1)?.ms ?? 0) >= MEASURABLE_MS;
    timings.push({ size, ms });
    if (size === max || (ms >= ENOUGH_MS && isSecond)) break;
    size = fits ? max : Math.min(max, Math.ceil(size * (ms < ENOUGH_MS ? 2 : 1.4)));
  }
  return estimate(timings, max, slow.cpuMs, stopped);
}
