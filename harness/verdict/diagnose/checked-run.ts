// The checked run: the solution, rewritten by checks.ts, on a failed case or on a fixed few that passed.
import type { Finding } from "../../base/core/fault.ts";
import { mapInParallel } from "../../base/core/pool.ts";
import { contentText, sizeOf } from "../../base/files/content.ts";
import { hasFailed, type Attempt } from "../judge/attempt.ts";
import { limitsOf, type Trial } from "../judge/trial.ts";
import type { TestCase } from "../../problem/kinds/kind.ts";
import type { Run } from "../../running/run/execute.ts";
import { laneCount } from "../../running/run/lanes.ts";
import { addChecks } from "./checks.ts";
import { CHUNK_BYTES, failureOf, findingsFrom, meaninglessWord, type Seen } from "./findings.ts";
import { runWatched, leftBy } from "./watched-run.ts";
import { say } from "../../base/core/language.ts";
import { Editor } from "./editor.ts";
import { SIGHTINGS_FILE, type Sighting } from "./sighting.ts";
import { scriptOf, withRewritten } from "../instrument/rewrite.ts";
import { builtScript } from "../../base/files/paths.ts";
import type { Recipe } from "../../problem/cases/recipe.ts";

/** A case that did not fail. */
export interface Passed {
  testCase: TestCase;
  /** Absent for a case of the problem's own. */
  recipe?: Recipe;
  /** Absent if it was only simulated. */
  attempt?: Attempt;
  /** Its output was found right, though the answer may not have been kept. */
  isChecked?: boolean;
  printsNaN?: boolean;
}

type Sighted = Finding & { isPrinted: boolean };

// The limits are of CPU time, so that a busy machine finds as much as a quiet one.
const RUN_MS = 1000;
const SHORT_INPUT_MS = 400;
const LONGEST_FAILED_RUN_MS = 4000;
/** Checked code can be this many times slower. */
const SLOWDOWN = 5;
/** A case with a right answer can give only a note, so few of those are run. */
const RUNS = { checked: { long: 1, short: 1 }, unchecked: { long: 3, short: 8 } };

/** Runs the checked program on a case for so long, and gives `use` what it saw. */
type Watch = <T>(testCase: TestCase, cpuMs: number, use: (seen: Seen[], run: Run) => T) => Promise<T>;

async function withChecks<T>(trial: Trial, use: (watch: Watch) => Promise<T>): Promise<T> {
  const editor = new Editor(scriptOf(trial.program));
  addChecks(editor);
  function seenIn(run: Run): Seen[] {
    // A kill may have cut the last line short.
    const lines = (leftBy(run, SIGHTINGS_FILE) ?? "").split("\n").slice(0, -1);
    const sightings = lines.map((line) => JSON.parse(line) as Sighting);
    // A dialogue does come in pieces.
    const telling = sightings.filter(({ sight }) => trial.kind.isBatch || sight !== "data listener");
    return telling.map((each) => ({ ...each, at: editor.sites[each.site] }));
  }
  return withRewritten(trial.program, editor.result(), builtScript("checks.cjs"), null, (program) =>
    use((testCase, ms, hear) =>
      runWatched({ ...trial, program }, testCase, ms, (run) => hear(seenIn(run), run)),
    ),
  );
}

/** The longest inputs of each class have the high values, and the shortest of all is an edge. */
function promising(passes: Passed[], most: { long: number; short: number }): Passed[] {
  const sorted = passes.toSorted((a, b) => sizeOf(b.testCase.input) - sizeOf(a.testCase.input));
  const long = sorted.filter(({ testCase }) => sizeOf(testCase.input) > CHUNK_BYTES);
  const short = sorted.slice(long.length);
  return [...short.slice(0, most.short), ...short.slice(-1), ...long.slice(0, most.long)];
}

function checkPass(
  { program }: Trial,
  watch: Watch,
  testCase: TestCase,
  isRight: boolean,
): Promise<Sighted[]> {
  const { input, name } = testCase;
  return watch(testCase, sizeOf(input) > CHUNK_BYTES ? RUN_MS : SHORT_INPUT_MS, (seen, run) => {
    const output = isRight ? "" : contentText(run.output, CHUNK_BYTES);
    const word = meaninglessWord(output, contentText(input, CHUNK_BYTES));
    const found = findingsFrom(seen, word ? { output } : undefined, program.inputs);
    if (word && !found.some(({ kind }) => kind === "nan" || kind === "undefined")) {
      const message = say.printedWord`The program printed ${word}. Look for an index past the end of an array, or a missing return.`;
      found.push({ kind: word.toLowerCase(), place: { file: program.source, line: 1 }, message });
    }
    return found.map((each) => ({ ...each, case: name, isMild: isRight, isPrinted: word !== undefined }));
  });
}

export async function checkPasses(trial: Trial, passes: Passed[]): Promise<Finding[]> {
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
  const lanes = laneCount(limitsOf(trial).memoryMb);
  const runs = await withChecks(trial, (watch) =>
    mapInParallel(chosen, lanes, (pass) => checkPass(trial, watch, pass.testCase, isRight(pass))),
  );
  // A NaN that is not printed, from a line that did no harm where the answer is known, is one never used.
  const harmless = runs.flat().flatMap(({ kind, isMild, place }) => (isMild && kind === "nan" ? place : []));
  return runs
    .flat()
    .filter(({ isMild, isPrinted, place }) => isMild || isPrinted || !harmless.includes(place));
}

export function checkAttempt(trial: Trial, attempt: Attempt): Promise<Finding[]> {
  const wantedMs = attempt.killed ? 0 : SLOWDOWN * attempt.cpuMs;
  const cpuMs = Math.min(LONGEST_FAILED_RUN_MS, Math.max(RUN_MS, wantedMs));
  const failure = hasFailed(attempt) ? failureOf(attempt) : undefined;
  return withChecks(trial, (watch) =>
    watch(attempt.testCase!, cpuMs, (seen) => findingsFrom(seen, failure, trial.program.inputs)),
  );
}
