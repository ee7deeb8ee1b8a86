// What follows a search: the failure is saved, and the line to blame is looked for.
import type { CasesFile } from "../cases/cases-file.ts";
import { KeptInputs } from "../cases/kept.ts";
import type { Finding } from "../core/account.ts";
import { checkedRun, diagnose } from "../diagnose/diagnose.ts";
import { keepInput } from "../judge/case-list.ts";
import type { Trial } from "../judge/trial.ts";
import { FixtureStore } from "../workspace/fixture-store.ts";
import { untilStopped, withDeadline } from "./deadline.ts";
import type { Counterexample } from "./duel.ts";
import type { SearchResult } from "./search.ts";

/** A search that fills its time would otherwise never have findings. */
const LEAST_MS = 1500;

/** A whole case becomes a fixture. An input that lacks its answer would be half a pair there, so it is kept. */
export async function saveFailure(
  trial: Trial,
  cases: CasesFile | undefined,
  { result, input, answer }: Counterexample,
): Promise<{ name: string; path: string; isFixture: boolean }> {
  if (answer === undefined && trial.kind.needsAnswer)
    return { ...(await keepInput(trial, cases, result.name, input)), isFixture: false };
  const store = new FixtureStore(trial.problem);
  const { name, inputPath } = store.addText(store.nextName("stress"), input, answer);
  new KeptInputs(trial.problem, cases).forget(input);
  return { name, path: inputPath, isFixture: true };
}

/** `leftMs` is what remains of the search's time. */
export async function findingsOf(
  trial: Trial,
  { failure, passed }: SearchResult,
  leftMs: number | undefined,
): Promise<Finding[]> {
  const timeMs = leftMs === undefined ? undefined : Math.max(leftMs, LEAST_MS);
  const findings = await withDeadline(trial.signal, timeMs, (signal) => {
    const bound = { ...trial, signal };
    return untilStopped(signal, failure ? diagnose(bound, failure.result) : checkedRun(bound, passed));
  });
  return findings ?? [];
}
