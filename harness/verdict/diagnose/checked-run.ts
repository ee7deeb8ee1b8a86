// The checked run: the solution, rewritten by checks.ts, on a failed case or on a fixed few that passed.
import type { Finding } from "../../base/core/account.ts";
import { mapInParallel } from "../../base/core/pool.ts";
import { contentText, sizeOf } from "../../base/files/content.ts";
import { hasFailed, type Attempt } from "../judge/attempt.ts";
import { limitsOf, type Trial } from "../judge/trial.ts";
import type { TestCase } from "../../problem/kinds/kind.ts";
import type { Run } from "../../running/run/execute.ts";
import { laneCount } from "../../running/run/lanes.ts";
import { addChecks } from "./checks.ts";
import { earlyReads } from "./early-reads.ts";
import {
  CHUNK_BYTES,
  failureOf,
  findingsFrom,
  meaninglessWord,
  unexplained,
  type Failure,
} from "./findings.ts";
import { runWatched, withWatched, type Watched } from "./watched-run.ts";

/** A case that did not fail. */
export interface Passed {
  testCase: TestCase;
  /** Absent if it was only simulated. */
  attempt?: Attempt;
  /** Its output was found right, though the answer may not have been kept. */
  isChecked?: boolean;
  printsNaN?: boolean;
}

// The limits are of CPU time, so that a busy machine finds as much as a quiet one.
const RUN_MS = 1000;
const LONGEST_FAILED_RUN_MS = 4000;
/** Checked code can be this many times slower. */
const SLOWDOWN = 5;
/** A case with a right answer can give only a note, so few of those are run. */
const RUNS = { checked: { long: 1, short: 1 }, unchecked: { long: 3, short: 8 } };

function findingsOn({ program, kind, seenIn }: Watched, run: Run, failure?: Failure): Finding[] {
  // A dialogue does come in pieces.
  const seen = seenIn(run).filter(({ sight }) => kind.isBatch || sight !== "data listener");
  const early = program.needs === "bundle" ? earlyReads(run.failure) : [];
  return [...early, ...findingsFrom(seen, failure, program.inputs)];
}

/** The longest inputs of each class have the high values, and the shortest of all is an edge. */
function promising(passes: Passed[], most: { long: number; short: number }): Passed[] {
  const sorted = passes.toSorted((a, b) => sizeOf(b.testCase.input) - sizeOf(a.testCase.input));
  const long = sorted.filter(({ testCase }) => sizeOf(testCase.input) > CHUNK_BYTES);
  const short = sorted.slice(long.length);
  return [...short.slice(0, most.short), ...short.slice(-1), ...long.slice(0, most.long)];
}

/** `isQuick` tells whether a case had time to spare. */
export function checkPasses(
  trial: Trial,
  passes: Passed[],
  isQuick: (pass: Passed) => boolean,
): Promise<Finding[]> {
  const isRight = ({ isChecked, testCase }: Passed): boolean =>
    isChecked ?? (testCase.answer !== undefined || !trial.kind.needsAnswer);
  const unchecked = passes.filter((pass) => !isRight(pass));
  const odd = unchecked.filter(
    ({ printsNaN, attempt }) => printsNaN ?? meaninglessWord(attempt?.output, attempt?.input),
  );
  const chosen = new Set([
    ...odd.slice(0, 1),
    ...promising(unchecked, RUNS.unchecked),
    ...promising(passes.filter(isRight), RUNS.checked),
  ]);
  return withWatched(trial, "checks.cjs", addChecks, async (checked) => {
    const runs = await mapInParallel(chosen, laneCount(limitsOf(trial).memoryMb), (pass) =>
      runWatched(checked, pass.testCase, RUN_MS, (run) => {
        const { input, name } = pass.testCase;
        const texts = [run.output, input].map((text) => contentText(text, CHUNK_BYTES));
        const word = isRight(pass) ? undefined : meaninglessWord(texts[0], texts[1]);
        const found = findingsOn(checked, run, word ? { output: word } : undefined);
        if (word && !found.some(({ kind }) => kind === "nan" || kind === "undefined"))
          found.push(unexplained(word, trial.program.source));
        const isMild = (kind: string): boolean => (kind === "slow-shift" ? isQuick(pass) : isRight(pass));
        return { word, found: found.map((each) => ({ ...each, case: name, isMild: isMild(each.kind) })) };
      }),
    );
    const all = runs.flatMap(({ found }) => found);
    // A NaN that is never printed, from a line that did no harm where the answer is known, is one never used.
    const isUnused = ({ kind, place }: Finding): boolean =>
      kind === "nan" && all.some((each) => each.isMild && each.kind === kind && each.place === place);
    return runs.flatMap(({ word, found }) => found.filter((each) => word || each.isMild || !isUnused(each)));
  });
}

export function checkAttempt(trial: Trial, attempt: Attempt, testCase: TestCase): Promise<Finding[]> {
  const wantedMs = attempt.killed ? 0 : SLOWDOWN * attempt.cpuMs;
  const cpuMs = Math.min(LONGEST_FAILED_RUN_MS, Math.max(RUN_MS, wantedMs));
  const failure = hasFailed(attempt) ? failureOf(attempt) : undefined;
  return withWatched(trial, "checks.cjs", addChecks, (checked) =>
    runWatched(checked, testCase, cpuMs, (run) => findingsOn(checked, run, failure)),
  );
}
