// Finds the line to blame in a JavaScript or TypeScript solution. No verdict or time ever comes from here.
import type { Finding } from "../../base/core/fault.ts";
import { SLOWER_JUDGE_FACTOR } from "../../base/core/profiles.ts";
import { profileOf } from "../../base/core/settings.ts";
import { hasFailed, type Attempt } from "../judge/attempt.ts";
import { limitsOf, type Trial } from "../judge/trial.ts";
import { checkAttempt, checkPasses, type Passed } from "./checked-run.ts";
import { isQuadratic } from "./growth.ts";
import { hotLines } from "./hot-lines.ts";
import { sifted } from "./sift.ts";
import { say } from "../../base/core/language.ts";

const NOTICEABLE_MS = 400;

/** A step that fails, as on code too deep to parse, must cost only its findings and not the exit status. */
async function gathered({ signal }: Trial, steps: Promise<Finding[]>[]): Promise<Finding[]> {
  const findings = await Promise.all(steps.map((step) => step.catch(() => [])));
  signal?.throwIfAborted();
  return findings.flat();
}

async function quadraticFindings(trial: Trial, passes: Passed[]): Promise<Finding[]> {
  const [slowest] = passes.flatMap(({ attempt }) => attempt ?? []).toSorted((a, b) => b.cpuMs - a.cpuMs);
  if (!profileOf(trial.problem.settings).timesEfficiency || !(slowest?.cpuMs > NOTICEABLE_MS)) return [];
  if (!(await isQuadratic(trial, slowest))) return [];
  const why = say.mayFailEfficiency`The time grows as N² or faster. That may fail the efficiency tests, which are far tighter than the time limit.`;
  return (await hotLines(trial, slowest))
    .slice(0, 1)
    .map((hot) => ({ ...hot, kind: "quadratic", message: `${hot.message}\n${why}`, case: slowest.name }));
}

function stepsFor(trial: Trial, attempt: Attempt): Promise<Finding[]>[] {
  const { testCase, verdict, cpuMs } = attempt;
  if (!testCase) return [];
  const isSlow = verdict === "TLE" || !hasFailed(attempt);
  const wasBusy = cpuMs * SLOWER_JUDGE_FACTOR > limitsOf(trial).cpuMs;
  return [...(isSlow && wasBusy ? [hotLines(trial, attempt)] : []), checkAttempt(trial, attempt)].map(
    async (step) => (await step).map((finding) => ({ ...finding, case: testCase.name })),
  );
}

/** All the checks that watch a run, on a few of the cases that did not fail. */
export async function checkedRun(trial: Trial, passes: Passed[]): Promise<Finding[]> {
  if (trial.program.language !== "node" || passes.length === 0) return [];
  const seen = await gathered(trial, [checkPasses(trial, passes)]);
  return sifted([...seen, ...(await gathered(trial, [quadraticFindings(trial, passes)]))]);
}

/** All that can be said of attempts that failed, or that passed with little time to spare. */
export async function diagnose(trial: Trial, ...attempts: Attempt[]): Promise<Finding[]> {
  if (trial.program.language !== "node") return [];
  const steps = attempts.flatMap((attempt) => stepsFor(trial, attempt));
  return sifted(await gathered(trial, steps));
}
