// One case of a trial: run it in the way of the problem's kind, rule on it, and keep what a report needs.
import type { Account } from "../../base/core/fault.ts";
import type { Ruling, Verdict } from "../../base/core/verdict.ts";
import { MB } from "../../base/core/units.ts";
import { contentText, sizeOf } from "../../base/files/content.ts";
import type { TestCase } from "../../problem/kinds/kind.ts";
import type { Run } from "../../running/run/execute.ts";
import { limitsOf, type Trial } from "./trial.ts";

/** It has no verdict if the case has no answer and nothing else went wrong. That is never an AC. */
export interface Attempt extends Partial<Ruling> {
  name: string;
  /** Absent if the case could not be run. */
  testCase?: TestCase;
  cpuMs: number;
  wallMs: number;
  memoryKb: number;
  memorySampled?: boolean;
  killed?: boolean;
  /** It printed in so many small pieces that this is where its time went. */
  chatty?: boolean;
  /** These three hold the start of each text. */
  input?: string;
  output?: string;
  stderr?: string;
  /** The dialogue with the interactor, kept for a failure. */
  transcript?: string;
  /** For a report: the input as its kind shows it, and what the kind calls `stderr`. */
  shownInput?: string;
  debugTitle?: string;
}

export type CaseResult = Attempt & Ruling;

const PREVIEW_BYTES = 4000;
export const MOST_KEPT_BYTES = 64 * MB;

export function hasVerdict(attempt: Attempt): attempt is CaseResult {
  return attempt.verdict !== undefined;
}

export function hasFailed(attempt: Attempt): attempt is CaseResult {
  return hasVerdict(attempt) && attempt.verdict !== "AC";
}

export function unrunCase(name: string, verdict: Verdict, account: Account): CaseResult {
  return { ...account, name, verdict, cpuMs: 0, wallMs: 0, memoryKb: 0 };
}

async function rule(trial: Trial, testCase: TestCase, run: Run): Promise<Ruling | undefined> {
  const { kind, program, signal } = trial;
  const { input, answer } = testCase;
  const { output, failure } = run;
  if (failure || (kind.needsAnswer && !answer)) return failure;
  const files = { input, output, answer: answer ?? { text: "" } };
  const ruling = await kind.check(files, { signal, isJavaScript: program.language === "node" });
  return kind.review?.(ruling, program, testCase, output) ?? ruling;
}

/** `patience` is as for `execute`. Throws a Fault if the checker or the machine is at fault. */
export function attemptCase(trial: Trial, testCase: TestCase, patience = 1): Promise<Attempt> {
  const { kind, program, signal } = trial;
  const limits = limitsOf(trial, testCase.answer && sizeOf(testCase.answer));
  const keptBytes = trial.keepsAll ? MOST_KEPT_BYTES : PREVIEW_BYTES;
  return kind.run(program, testCase, { limits, patience, signal }, async (run) => {
    const answer = testCase.answer ?? (run.failure ? undefined : await testCase.findAnswer?.(run.output));
    const answered = { ...testCase, answer };
    const ruling = await rule(trial, answered, run);
    const { cpuMs, wallMs, memoryKb, memorySampled, killed } = run.record;
    return {
      name: testCase.name,
      testCase: answered,
      ...ruling,
      cpuMs: Math.round(cpuMs),
      wallMs: Math.round(wallMs),
      memoryKb: Math.round(memoryKb),
      memorySampled: memorySampled || undefined,
      killed,
      chatty: run.chatty,
      input: contentText(testCase.input, keptBytes),
      shownInput: kind.showInput?.(program, testCase.input, keptBytes),
      debugTitle: kind.debugTitle,
      output: contentText(run.output, keptBytes),
      transcript: trial.keepsAll || ruling?.verdict !== "AC" ? run.transcript?.() : undefined,
      stderr: run.debugText(keptBytes) || undefined,
    };
  });
}
