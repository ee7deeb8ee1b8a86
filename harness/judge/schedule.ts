// Cases run side by side, and neighbours slow each other down, even in CPU time. So a time-out in company
// proves nothing: that case runs again with the machine to itself.
import { Fault } from "../core/fault.ts";
import { limitsFor } from "../core/limits.ts";
import { forEachInParallel } from "../core/pool.ts";
import { unrunCase, type CaseResult } from "../core/results.ts";
import { laneCount } from "../run/lanes.ts";
import { attemptCase, type Attempt, type TestCase, type Trial } from "./trial.ts";

const PATIENCE_IN_COMPANY = 1.3;

async function attemptOrFault(trial: Trial, testCase: TestCase, patience: number): Promise<Attempt> {
  try {
    return await attemptCase(trial, testCase, patience);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { result: unrunCase(testCase.name, "JE", error.message), killed: false, output: "" };
  }
}

/** Returns a function that judges a batch of cases and reports each as it is settled. */
export function scheduler(
  trial: Trial,
  settle: (result: CaseResult) => void,
): (cases: TestCase[]) => Promise<void> {
  const lanes = laneCount(limitsFor(trial.problem.settings, trial.program.language).memoryMb);
  // Once one time-out stands, the problem is lost, and an endless loop need not be run twice on every case.
  let timeOutStands = false;

  return async (cases) => {
    const inCompany = lanes > 1 && cases.length > 1;
    const doubtful: { testCase: TestCase; attempt: Attempt }[] = [];
    const stands = ({ result, killed }: Attempt): boolean =>
      result.verdict !== "TLE" || !inCompany || (timeOutStands && killed);
    let next = 0;
    function* untilDoubt(): Generator<TestCase> {
      while (next < cases.length && doubtful.length === 0) yield cases[next++];
    }

    while (next < cases.length) {
      await forEachInParallel(untilDoubt(), lanes, async (testCase) => {
        const attempt = await attemptOrFault(trial, testCase, inCompany ? PATIENCE_IN_COMPANY : 1);
        if (stands(attempt)) settle(attempt.result);
        else doubtful.push({ testCase, attempt });
      });
      for (const { testCase, attempt } of doubtful.splice(0)) {
        const { result } = stands(attempt) ? attempt : await attemptOrFault(trial, testCase, 1);
        timeOutStands ||= result.verdict === "TLE";
        settle(result);
      }
    }
  };
}
