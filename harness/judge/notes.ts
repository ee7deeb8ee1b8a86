// What a verdict does not say and the user would otherwise learn from the online judge.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { brokenRule, type CasesFile } from "../cases/cases-file.ts";
import { SLOWER_JUDGE_FACTOR } from "../core/profiles.ts";
import type { CaseResult } from "../core/results.ts";
import { profileOf } from "../core/settings.ts";
import { MB, seconds } from "../core/units.ts";
import { readText } from "../files/clean-text.ts";
import { statOf } from "../files/disk.ts";
import type { Program } from "../run/program.ts";
import type { Problem } from "../workspace/problem.ts";

/** Why the judge would refuse the source file as it stands. */
export function submissionNotes(problem: Problem, program: Program): string[] {
  const { name: judge, javaClass, sourceLimit } = profileOf(problem.settings);
  const file = basename(program.source);
  if (program.needs === "bundle") {
    // Everybody knows that TypeScript must be built first.
    return /\.[cm]?js$/i.test(file)
      ? [`${file} is an ES module or imports other files, so submit the file that \`bundle\` writes.`]
      : [];
  }
  const notes: string[] = [];
  if (program.needs === "inlined headers")
    notes.push(`${file} includes your own headers; paste them in before you submit.`);
  if (program.mainClass && javaClass && program.mainClass !== javaClass) {
    notes.push(
      `${judge} runs the class ${javaClass}, in no package. Rename ${program.mainClass} before you submit.`,
    );
  }
  const bytes = readFileSync(program.source);
  if ((sourceLimit.unit === "byte" ? bytes.length : bytes.toString().length) > sourceLimit.size) {
    notes.push(`${file} is over ${judge}'s source limit of ${sourceLimit.size} ${sourceLimit.unit}s.`);
  }
  return notes;
}

/** The slowest case, if every case passed but that one might not on a slower judge. */
export function narrowPass(results: CaseResult[], limitMs: number): CaseResult | undefined {
  const slowest = results.reduce((a, b) => (b.cpuMs > a.cpuMs ? b : a));
  const isNarrow =
    results.every(({ verdict }) => verdict === "AC") && slowest.cpuMs * SLOWER_JUDGE_FACTOR > limitMs;
  return isNarrow ? slowest : undefined;
}

export function speedNotes(results: CaseResult[], limitMs: number): string[] {
  const notes: string[] = [];
  const narrow = narrowPass(results, limitMs);
  if (narrow) {
    notes.push(
      `Little margin: ${narrow.name} took ${seconds(narrow.cpuMs)} of ${seconds(limitMs)}, and a judge can be ${SLOWER_JUDGE_FACTOR} times slower than this machine.`,
    );
  }
  if (results.some(({ chatty, verdict }) => chatty && (verdict === "AC" || verdict === "TLE"))) {
    notes.push(
      "One console.log per line is slow enough to cause TLE. Use print from lib/writer.ts, or join the lines and print once.",
    );
  }
  return notes;
}

export function memoryNotes(results: CaseResult[], limitMb: number): string[] {
  const near = results.find(({ verdict, memoryKb }) => verdict === "AC" && memoryKb > 0.9 * limitMb * 1024);
  return near
    ? [
        `Little margin: ${near.name} used over 90% of the ${limitMb} MB, and a judge measures a little differently.`,
      ]
    : [];
}

/** Reading a big input again would slow every run, so that is done only if its case failed. */
export async function constraintNote(
  cases: CasesFile,
  result: CaseResult,
  inputPath: string,
): Promise<string | undefined> {
  if (!cases.exported.validate || result.verdict === "JE") return undefined;
  if (statOf(inputPath)!.size > (result.verdict === "AC" ? MB : 256 * MB)) return undefined;
  const rule = await brokenRule(cases, readText(inputPath));
  return (
    rule &&
    `The input of ${result.name} breaks the problem's constraints (${rule}), so the judge has no such test.`
  );
}
