// What a verdict does not say and the user would otherwise learn from the online judge.
import { basename } from "node:path";
import { brokenRule, type CasesFile } from "../../problem/cases/cases-file.ts";
import { SLOWER_JUDGE_FACTOR, sourceSize } from "../../base/core/profiles.ts";
import { profileOf, type Settings } from "../../base/core/settings.ts";
import { clipped } from "../../base/core/text.ts";
import { MB, counted, seconds } from "../../base/core/units.ts";
import { contentText, sizeOf } from "../../base/files/content.ts";
import { libraryTip, readSource } from "../../base/files/clean-text.ts";
import type { Program } from "../../running/run/program.ts";
import { fixturesOf, isSavedByStress } from "../../problem/workspace/fixtures.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { hasFailed, type Attempt } from "./attempt.ts";
import { limitsOf, type Trial } from "./trial.ts";
import { say } from "../../base/core/language.ts";

const MOST_CONSTRAINT_NOTES = 5;

/** A note, unless its condition failed. */
type Note = string | false | undefined;

/** Why the judge would refuse the source file as it stands. */
function submissionNotes(problem: Problem, { source, needs, mainClass }: Program): Note[] {
  const profile = profileOf(problem.settings);
  const { name: judge, javaClass, sourceLimit } = profile;
  const file = basename(source);
  // Everybody knows that TypeScript must be built first.
  if (needs === "bundle")
    return [
      /\.[cm]?js$/i.test(file) &&
        say.needsBundle`${file} cannot be submitted as it stands, so submit the file that \`bundle\` writes.`,
    ];
  return [
    needs === "inlined headers" &&
      say.ownHeaders`${file} includes your own headers; paste them in before you submit.`,
    javaClass === "Main" &&
      (mainClass ?? javaClass) !== javaClass &&
      say.renameClass`${judge} runs the class ${javaClass}, in no package. Rename ${mainClass!} before you submit.`,
    sourceSize(readSource(source).text, profile) > sourceLimit.size &&
      `${file} is over ${judge}'s source limit of ${sourceLimit.size} ${sourceLimit.unit}s.`,
  ];
}

/** The slowest case, if every case passed but that one might not on a slower judge. */
export function narrowPass(results: Attempt[], limitMs: number): Attempt | undefined {
  if (results.length === 0) return undefined;
  const slowest = results.reduce((a, b) => (b.cpuMs > a.cpuMs ? b : a));
  const isNarrow = !results.some(hasFailed) && slowest.cpuMs * SLOWER_JUDGE_FACTOR > limitMs;
  return isNarrow ? slowest : undefined;
}

/** What deserves a diagnosis: the first failure of each verdict, or else a pass with little time to spare. */
export function suspectsOf(trial: Trial | undefined, attempts: Attempt[]): Attempt[] {
  if (trial?.program.language !== "node") return [];
  const narrow = narrowPass(attempts, limitsOf(trial).cpuMs);
  const failures = attempts.filter((each) => hasFailed(each) && each.verdict !== "JE");
  return narrow
    ? [narrow]
    : failures.filter((each) => each === failures.find(({ verdict }) => verdict === each.verdict));
}

export function isNearMemoryLimit(memoryKb: number, limitMb: number): boolean {
  return memoryKb > 0.9 * 1024 * limitMb;
}

function memoryNote(attempts: Attempt[], limitMb: number, judge: string): Note {
  const passed = attempts.filter((each) => !hasFailed(each));
  const { name = "", memoryKb = 0 } = passed.toSorted((a, b) => b.memoryKb - a.memoryKb).at(0) ?? {};
  const usedMb = Math.round(memoryKb / 1024);
  return usedMb > limitMb
    ? say.uncountedMemory`${name} used ${usedMb} MB here, over the ${limitMb} MB. It passes because ${judge} does not count most of Node itself, but that is an estimate.`
    : isNearMemoryLimit(memoryKb, limitMb) &&
        say.littleMemory`Little margin: ${name} used over 90% of the ${limitMb} MB, and a judge measures a little differently.`;
}

/** An error of the answer's own size is surely a slip, such as 1e6 for 1e-6. */
export function toleranceNote({ tolerance, relativeTolerance = tolerance }: Settings): string | undefined {
  if (relativeTolerance === undefined || relativeTolerance < 1) return undefined;
  return `A relative tolerance of ${relativeTolerance} in problem.json accepts almost any number. Did you mean ${(1 / relativeTolerance === 1 ? 1e-6 : 1 / relativeTolerance).toExponential(0)}?`;
}

function missingTestsNote({ missingTests = [] }: Settings): string | undefined {
  if (missingTests.length === 0) return undefined;
  return `The verdict leaves out ${counted(missingTests.length, "test")} that could not be imported: ${clipped(missingTests.join(", "), 100)}. Import the package again to see why, or remove "missingTests" from problem.json.`;
}

/** Reading a big input again would slow every run, so that is done only if its case failed. */
async function constraintNotes(
  problem: Problem,
  cases: CasesFile | undefined,
  attempts: Attempt[],
): Promise<string[]> {
  const notes: string[] = [];
  if (!cases?.exported.validate) return notes;
  for (const { name, verdict, testCase } of attempts) {
    if (!testCase || notes.length === MOST_CONSTRAINT_NOTES) continue;
    if (sizeOf(testCase.input) > (verdict === "AC" ? MB : 256 * MB)) continue;
    const rule = await brokenRule(cases, contentText(testCase.input));
    if (rule)
      notes.push(
        say.caseIllegal`The input of ${name} breaks the problem's constraints as ${cases.label} states them (${rule}). If those are right, the judge has no such test.${isSavedByStress(problem, name) ? say.dropWith` Drop it with: cases ${problem.id} --drop ${name}` : ""}`,
      );
  }
  return notes;
}

/** What a verdict owes to the layer beneath the user's own files. */
function suppliedNotes(problem: Problem, attempts: Attempt[], stored: Attempt[]): Note[] {
  const { label, samples, settings, lacksChecker, gap, notes } = problem.supplied;
  if (label === "") return [];
  const used = fixturesOf(problem).filter((pair) => samples.includes(pair));
  const standIns = attempts.filter((each) => !stored.includes(each) && /^generated-\d$/.test(each.name));
  const isWrong = ({ verdict }: Attempt): boolean => verdict === "WA";
  const owed = [
    settings.timeLimitMs && say.theTimeLimit`the time limit`,
    settings.memoryLimitMb && say.theMemoryLimit`the memory limit`,
    used.length > 0 && counted(used.length, used[0].name.startsWith("example") ? "example" : "sample"),
    problem.parts.checker?.isForeign && say.theChecker`the checker`,
    standIns.length > 0 &&
      say.inPlaceOfSamples`${counted(standIns.length, "generated case")} in place of samples, answered by a reference`,
  ].filter(Boolean);
  return [
    owed.length > 0 && say.owedTo`From ${label}: ${owed.join(", ")}.`,
    ...notes,
    standIns.some(isWrong) &&
      say.unvouched`No sample vouches for that reference. If you doubt it, paste one from the page with the verb \`add\`.`,
    lacksChecker && attempts.some(isWrong) && gap?.text,
  ];
}

export function marginNotes(trial: Trial, attempts: Attempt[]): string[] {
  const { cpuMs, memoryMb } = limitsOf(trial);
  const narrow = narrowPass(attempts, cpuMs);
  return [
    narrow &&
      say.littleTime`Little margin: ${narrow.name} took ${seconds(narrow.cpuMs)} of ${seconds(cpuMs)}, and a judge can be ${SLOWER_JUDGE_FACTOR} times slower than this machine.`,
    attempts.some(({ chatty, verdict }) => chatty && (verdict === "AC" || verdict === "TLE")) &&
      say.chatty`One console.log per line is slow enough to cause TLE. Join the lines and print once.${libraryTip(trial.program.inputs, say.tipPrint`print from lib/writer.ts does that.`)}`,
    memoryNote(attempts, memoryMb, profileOf(trial.problem.settings).name),
  ].filter((note) => typeof note === "string");
}

/** `stored` are the attempts at cases that the user supplied. */
export async function notesOn(
  trial: Trial,
  attempts: Attempt[],
  cases: CasesFile | undefined,
  stored: Attempt[],
): Promise<string[]> {
  return [
    ...suppliedNotes(trial.problem, attempts, stored),
    ...(await constraintNotes(trial.problem, cases, stored)),
    ...submissionNotes(trial.problem, trial.program),
    ...marginNotes(trial, attempts),
    ...new Set(attempts.flatMap(({ caveat }) => caveat ?? [])),
    missingTestsNote(trial.problem.settings),
    toleranceNote(trial.problem.settings),
  ].filter((note) => typeof note === "string");
}
