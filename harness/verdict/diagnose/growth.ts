// How the time grows: the solution is timed on generated inputs of the least size, a third of the largest, and that.
import type { InputGenerator } from "../../base/api/index.ts";
import {
  SMALL_INPUT_TIMEOUT_MS,
  loadCasesFile,
  generate,
  type CasesFile,
} from "../../problem/cases/cases-file.ts";
import type { Style } from "../../problem/inputs/dice.ts";
import { generateInput } from "../../problem/inputs/random.ts";
import type { Attempt } from "../judge/attempt.ts";
import type { Trial } from "../judge/trial.ts";
import { runWatched } from "./watched-run.ts";

const SEED = "growth";
const MEASURABLE_MS = 40;
const STEP = 3;
/** A sort that outgrows the caches can seem to grow as N^1.5. */
const LEAST_POWER = 1.75;
const STYLES: Style[] = ["highest", "lowest", "rising", "falling"];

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

/** Whether the time of a slow pass comes from growing as N² or faster. */
export async function isQuadratic(trial: Trial, slow: Attempt): Promise<boolean> {
  const cases = await loadCasesFile(trial.problem);
  if (!cases?.exported.random) return false;
  const { min, max } = boundsOfN(cases, cases.exported.random);
  const style = STYLES.find((each) => slow.name.includes(each)) ?? "uniform";
  // NaN, which proves nothing, for an illegal input or a crash.
  const timeAt = async (growth: number): Promise<number> => {
    const { input, rule } = await generate(cases, { plan: { seed: SEED, style, growth } }, trial.signal);
    if (rule) return NaN;
    return runWatched(trial, { name: SEED, input: { text: input } }, 2 * slow.cpuMs, ({ failure, record }) =>
      failure && failure.verdict !== "TLE" ? NaN : record.cpuMs,
    );
  };
  const startUpMs = await timeAt(0);
  const partMs = (await timeAt(Math.ceil((max - min) / STEP))) - startUpMs;
  const wholeMs = (await timeAt(max - min)) - startUpMs;
  return partMs >= MEASURABLE_MS && wholeMs >= Math.max(slow.cpuMs / 2, partMs * STEP ** LEAST_POWER);
}
