// One case under Node's inspector: run as the judge runs it, on the judge's stack, but with no limits.
import { asFault, type Fault } from "../../base/core/fault.ts";
import { unlimited } from "../../base/core/limits.ts";
import { withScratch } from "../../base/files/scratch.ts";
import { loadCasesFile } from "../../problem/cases/cases-file.ts";
import type { Kind, TestCase } from "../../problem/kinds/kind.ts";
import type { RunOptions } from "../../running/run/execute.ts";
import { attemptCase, hasFailed, type Attempt } from "../../verdict/judge/attempt.ts";
import { listCases } from "../../verdict/judge/case-list.ts";
import { limitsOf, type Trial } from "../../verdict/judge/trial.ts";
import { inspectable } from "./inspectable.ts";

/** The first case that fails, or else the first of all. A case that is itself at fault is passed over. */
export async function caseToDebug(trial: Trial, onTry: (name: string) => void): Promise<Attempt | undefined> {
  let first: Attempt | undefined;
  const faults: Fault[] = [];
  for (const { name, load } of listCases(trial.problem, trial.kind, await loadCasesFile(trial.problem))) {
    onTry(name);
    try {
      const attempt = await attemptCase(trial, await load());
      if (hasFailed(attempt)) return attempt;
      first ??= attempt;
    } catch (error) {
      faults.push(asFault(error));
    }
  }
  if (!first && faults.length > 0) throw faults[0];
  return first;
}

/** Node says where the inspector listens on the program's standard error, so `streams` must echo that. */
export function debugCase(
  trial: Trial,
  testCase: TestCase,
  port: number,
  streams: Pick<RunOptions, "echo" | "wire">,
): Promise<Attempt> {
  const kind: Kind = {
    ...trial.kind,
    run: (program, each, options, use) => trial.kind.run(program, each, { ...options, ...streams }, use),
  };
  return withScratch(async (folder) => {
    const program = await inspectable(trial.program, folder, port);
    return attemptCase(
      { ...trial, kind, program, keepsAll: true, limits: unlimited(limitsOf(trial)) },
      testCase,
    );
  });
}
