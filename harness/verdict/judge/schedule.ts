// Cases run side by side, and neighbours slow each other down, even in CPU time. So a time-out in company
// proves nothing: that case runs again with the machine to itself.
import { accountOf } from "../../base/core/fault.ts";
import { limitsFor } from "../../base/core/limits.ts";
import { mapInParallel } from "../../base/core/pool.ts";
import type { TestCase } from "../../problem/kinds/kind.ts";
import { laneCount } from "../../running/run/lanes.ts";
import { attemptCase, hasFailed, unrunCase, type Attempt } from "./attempt.ts";
import type { Trial } from "./trial.ts";

const PATIENCE_IN_COMPANY = 1.3;

async function attemptOrFault(trial: Trial, testCase: TestCase, patience: number): Promise<Attempt> {
  try {
    const attempt = await attemptCase(trial, testCase, patience);
    if (attempt.verdict !== "OLE" || !testCase.findAnswer) return attempt;
    // The output limit grows with the answer, whose size was not known.
    return await attemptCase(trial, { ...testCase, answer: await testCase.findAnswer() }, patience);
  } catch (error) {
    return unrunCase(testCase.name, "JE", accountOf(error));
  }
}

/**
 * Returns a function that judges a batch of cases and reports each as it is settled.
 * With `stopsAtFailure`, the one failure reported is the first in the order of the cases, not in time.
 */
export function scheduler(
  trial: Trial,
  onSettled: (attempt: Attempt) => void,
  { stopsAtFailure = false } = {},
): (cases: TestCase[]) => Promise<void> {
  const lanes = laneCount(limitsFor(trial.problem.settings, trial.program.language).memoryMb);
  // Once one time-out stands, the problem is lost, and an endless loop need not be run twice on every case.
  let timeOutStands = false;
  let isOver = false;
  function settle(attempt: Attempt): void {
    isOver ||= stopsAtFailure && hasFailed(attempt);
    onSettled(attempt);
  }

  return async (cases) => {
    const inCompany = lanes > 1 && cases.length > 1;
    const stands = ({ verdict, killed = false }: Attempt): boolean =>
      verdict !== "TLE" || !inCompany || (timeOutStands && killed);
    let next = 0;
    let isHolding = false;
    function* untilHeld(): Generator<TestCase> {
      while (next < cases.length && !isHolding) yield cases[next++];
    }

    while (next < cases.length && !isOver) {
      isHolding = false;
      const held = await mapInParallel(untilHeld(), lanes, async (testCase) => {
        const attempt = await attemptOrFault(trial, testCase, inCompany ? PATIENCE_IN_COMPANY : 1);
        const mustWait = !stands(attempt) || (stopsAtFailure && hasFailed(attempt));
        if (!mustWait) settle(attempt);
        isHolding ||= mustWait;
        return mustWait ? [{ testCase, attempt }] : [];
      });
      for (const { testCase, attempt } of held.flat()) {
        if (isOver) break;
        const result = stands(attempt) ? attempt : await attemptOrFault(trial, testCase, 1);
        timeOutStands ||= result.verdict === "TLE";
        settle(result);
      }
    }
  };
}
