// What a verdict does not say and the user would otherwise learn from the online judge.
import { basename } from "node:path";
import { brokenRule, type CasesFile } from "../../problem/cases/cases-file.ts";
import { SLOWER_JUDGE_FACTOR, sourceSize } from "../../base/core/profiles.ts";
import { profileOf, type Settings } from "../../base/core/settings.ts";
import { clipped } from "../../base/core/text.ts";
import { MB, counted, seconds } from "../../base/core/units.ts";
import { contentText, sizeOf } from "../../base/files/content.ts";
import { libraryTip, readSource } from "../../base/files/source.ts";
import type { Program } from "../../running/run/program.ts";
import { isSavedByStress } from "../../problem/workspace/fixtures.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { hasFailed, type Attempt } from "./attempt.ts";
import { limitsOf, type Trial } from "./trial.ts";
import { suppliedNotes } from "./supplied-notes.ts";
import { say } from "../../base/core/language.ts";

const MOST_CONSTRAINT_NOTES = 5;

/** Why the judge would refuse the source file as it stands. */
function submissionNotes(problem: Problem, program: Program): string[] {
  const profile = profileOf(problem.settings);
  const { name: judge, javaClass, sourceLimit } = profile;
  const file = basename(program.source);
  if (program.needs === "bundle") {
    // Everybody knows that TypeScript must be built first.
    return /\.[cm]?js$/i.test(file)
      ? [
          say.needsBundle`${file} cannot be submitted as it stands, so submit the file that \`bundle\` writes.`,
        ]
      : [];
  }
  const notes: string[] = [];
  if (program.needs === "inlined headers")
    notes.push(say.ownHeaders`${file} includes your own headers; paste them in before you submit.`);
  if (program.mainClass && javaClass === "Main" && program.mainClass !== javaClass) {
    notes.push(
      say.renameClass`${judge} runs the class ${javaClass}, in no package. Rename ${program.mainClass} before you submit.`,
    );
  }
  if (sourceSize(readSource(program.source).text, profile) > sourceLimit.size) {
    notes.push(`${file} is over ${judge}'s source limit of ${sourceLimit.size} ${sourceLimit.unit}s.`);
  }
  return notes;
}

/** The slowest case, if every case passed but that one might not on a slower judge. */
export function narrowPass(results: Attempt[], limitMs: number): Attempt | undefined {
  if (results.length === 0) return undefined;
  const slowest = results.reduce((a, b) => (b.cpuMs > a.cpuMs ? b : a));
  const isNarrow = !results.some(hasFailed) && slowest.cpuMs * SLOWER_JUDGE_FACTOR > limitMs;
  return isNarrow ? slowest : undefined;
}

/** What deserves a diagnosis: the first failure of each verdict, or else a pass with little time to spare. */
export function suspectsOf({
  cases,
  unanswered,
  trial,
}: {
  cases: Attempt[];
  unanswered: Attempt[];
  trial?: Trial;
}): Attempt[] {
  if (trial?.program.language !== "node") return [];
  const narrow = narrowPass([...cases, ...unanswered], limitsOf(trial).cpuMs);
  const failures = cases.filter((each) => hasFailed(each) && each.verdict !== "JE");
  return narrow
    ? [narrow]
    : failures.filter((each) => each === failures.find(({ verdict }) => verdict === each.verdict));
}

function speedNotes(results: Attempt[], limitMs: number, inputs: string[]): string[] {
  const notes: string[] = [];
  const narrow = narrowPass(results, limitMs);
  if (narrow) {
    notes.push(
      say.littleTime`Little margin: ${narrow.name} took ${seconds(narrow.cpuMs)} of ${seconds(limitMs)}, and a judge can be ${SLOWER_JUDGE_FACTOR} times slower than this machine.`,
    );
  }
  if (results.some(({ chatty, verdict }) => chatty && (verdict === "AC" || verdict === "TLE"))) {
    notes.push(
      say.chatty`One console.log per line is slow enough to cause TLE. Join the lines and print once.${libraryTip(inputs, say.tipPrint`print from lib/writer.ts does that.`)}`,
    );
  }
  return notes;
}

export function isNearMemoryLimit(memoryKb: number, limitMb: number): boolean {
  return memoryKb > 0.9 * 1024 * limitMb;
}

function memoryNotes(results: Attempt[], limitMb: number, judge: string): string[] {
  const largest = results
    .filter((each) => !hasFailed(each))
    .toSorted((a, b) => b.memoryKb - a.memoryKb)
    .at(0);
  const usedMb = Math.round((largest?.memoryKb ?? 0) / 1024);
  if (usedMb > limitMb)
    return [
      say.uncountedMemory`${largest!.name} used ${usedMb} MB here, over the ${limitMb} MB. It passes because ${judge} does not count most of Node itself, but that is an estimate.`,
    ];
  return isNearMemoryLimit(largest?.memoryKb ?? 0, limitMb)
    ? [
        say.littleMemory`Little margin: ${largest!.name} used over 90% of the ${limitMb} MB, and a judge measures a little differently.`,
      ]
    : [];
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
  id: string,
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
        say.caseIllegal`The input of ${name} breaks the problem's constraints as ${cases.label} states them (${rule}). If those are right, the judge has no such test.${isSavedByStress({ name }) ? say.dropWith` Drop it with: cases ${id} --drop ${name}` : ""}`,
      );
  }
  return notes;
}

export function marginNotes(trial: Trial, attempts: Attempt[]): string[] {
  const { cpuMs, memoryMb } = limitsOf(trial);
  return [
    ...speedNotes(attempts, cpuMs, trial.program.inputs),
    ...memoryNotes(attempts, memoryMb, profileOf(trial.problem.settings).name),
  ];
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
    ...(await constraintNotes(trial.problem.id, cases, stored)),
    ...submissionNotes(trial.problem, trial.program),
    ...marginNotes(trial, attempts),
    ...new Set(attempts.flatMap(({ caveat }) => caveat ?? [])),
    ...[missingTestsNote(trial.problem.settings), toleranceNote(trial.problem.settings)].filter(
      (note) => note !== undefined,
    ),
  ];
}
