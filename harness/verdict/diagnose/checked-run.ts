// The checked run: the solution, rewritten by checks.ts, on as many cases as a fixed time allows.
import type { Finding } from "../../base/core/account.ts";
import { mapInParallel } from "../../base/core/pool.ts";
import { hasFailed, type Attempt } from "../judge/attempt.ts";
import { limitsOf, type Trial } from "../judge/trial.ts";
import type { TestCase } from "../../problem/kinds/kind.ts";
import { laneCount } from "../../running/run/lanes.ts";
import { addChecks } from "./checks.ts";
import { findingsFrom, type Seen } from "./findings.ts";
import { CHUNK_BYTES, chunkFindings, inputFindings, sizeOf } from "./input-habits.ts";
import { runWatched, withWatched, type Watched } from "./watched-run.ts";

// The budgets are of CPU time, so that a busy machine finds as much as a quiet one.
const LANE_BUDGET_MS = 1000;
const SHORTEST_RUN_MS = 300;
const SMALL_CASES_FIRST = 8;
/** Checked code can be this many times slower. */
const SLOWDOWN = 5;
const LONGEST_FAILED_RUN_MS = 4000;

function withChecks<T>(trial: Trial, use: (checked: Watched) => Promise<T>): Promise<T> {
  const isBundled = trial.program.needs === "bundle";
  return withWatched(trial, "checks.cjs", (rewriting) => addChecks(rewriting, isBundled), use);
}

/** The longer inputs go first, since those have the high values. */
function byPromise(testCases: TestCase[]): TestCase[] {
  const isLarge = (testCase: TestCase): boolean => sizeOf(testCase) > CHUNK_BYTES;
  const first = testCases.find(isLarge);
  const rest = testCases.filter((each) => each !== first).toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const small = rest.filter((each) => !isLarge(each));
  return [
    ...(first ? [first] : []),
    ...small.splice(0, SMALL_CASES_FIRST),
    ...rest.filter(isLarge),
    ...small,
  ];
}

export function checkCases(trial: Trial, testCases: TestCase[]): Promise<Finding[]> {
  return withChecks(trial, async (checked) => {
    const lanes = laneCount(limitsOf(trial).memoryMb);
    const seenOn = new Map(byPromise(testCases).map((each) => [each, [] as Seen[]]));
    // Two lanes at least, so that one endless run cannot keep the small cases from theirs.
    const pending = seenOn.keys();
    await mapInParallel(Array.from({ length: Math.max(2, lanes) }), lanes, async () => {
      for (let leftMs = LANE_BUDGET_MS; leftMs > 0;) {
        const { value: testCase } = pending.next();
        if (!testCase) return;
        leftMs -= await runWatched(checked, testCase, Math.max(SHORTEST_RUN_MS, leftMs), (run) => {
          seenOn.set(testCase, checked.seenIn(run));
          return run.record.cpuMs;
        });
      }
    });
    const seen = [...seenOn].flatMap(([{ name }, all]) => all.map((each) => ({ ...each, case: name })));
    return [...findingsFrom(seen), ...(await inputFindings(checked, testCases, seen))];
  });
}

export function checkAttempt(trial: Trial, attempt: Attempt, testCase: TestCase): Promise<Finding[]> {
  const wantedMs = attempt.killed ? 0 : SLOWDOWN * attempt.cpuMs;
  const cpuMs = Math.min(LONGEST_FAILED_RUN_MS, Math.max(LANE_BUDGET_MS, wantedMs));
  return withChecks(trial, async (checked) => {
    const seen = await runWatched(checked, testCase, cpuMs, (run) => checked.seenIn(run));
    const isChunked = trial.kind.isBatch && sizeOf(testCase) > CHUNK_BYTES;
    const chunked = isChunked ? await chunkFindings(checked, testCase, seen) : [];
    return [...chunked, ...findingsFrom(seen, hasFailed(attempt) ? attempt : undefined)];
  });
}
