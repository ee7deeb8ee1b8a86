// Finds the line to blame in a JavaScript or TypeScript solution. No verdict or time ever comes from here.
import type { Finding } from "../core/account.ts";
import type { Attempt } from "../judge/attempt.ts";
import type { Trial } from "../judge/trial.ts";
import type { TestCase } from "../kinds/kind.ts";
import { checkAttempt, checkCases } from "./checked-run.ts";
import { sifted } from "./sift.ts";

/** A step that fails, as on code too deep to parse, must cost only its findings and not the exit status. */
async function tried({ signal }: Trial, step: () => Promise<Finding[]>): Promise<Finding[]> {
  const findings = await step().catch(() => []);
  signal?.throwIfAborted();
  return findings;
}

/** All the checks that watch a run, on cases that did not fail. It takes about a second and a half at most. */
export async function checkedRun(trial: Trial, testCases: TestCase[]): Promise<Finding[]> {
  if (trial.program.language !== "node" || testCases.length === 0) return [];
  return sifted(await tried(trial, async () => checkCases(trial, testCases)));
}

/** All that can be said of attempts that failed, or that passed with little time to spare. */
export async function diagnose(trial: Trial, ...attempts: Attempt[]): Promise<Finding[]> {
  if (trial.program.language !== "node") return [];
  const findings: Finding[] = [];
  for (const attempt of attempts) {
    const { testCase } = attempt;
    if (testCase) findings.push(...(await tried(trial, async () => checkAttempt(trial, attempt, testCase))));
  }
  return sifted(findings);
}
