// One case of a trial: run it in the way of the problem's kind, rule on it, and keep what a report needs.
import { isPaddedForm } from "../compare/padding.ts";
import type { Account } from "../core/account.ts";
import type { Ruling } from "../core/ruling.ts";
import { MB } from "../core/units.ts";
import type { Verdict } from "../core/verdict.ts";
import { contentText, withContent, type Content } from "../files/content.ts";
import { uncalledFunctionHint } from "../kinds/function/signature.ts";
import type { TestCase } from "../kinds/kind.ts";
import type { Run } from "../run/execute.ts";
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
  /** It passed only because the sample may have lost the spaces that pad its lines. */
  padded?: boolean;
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

/** The browser extension strips a sample's padding, so output that has it may be right. */
function isPaddedSample({ problem }: Trial, { name, answer }: TestCase, output: Content): boolean {
  if (!problem.settings.trimmedSamples || !/^sample-\d/.test(name) || !answer) return false;
  return withContent(output, (got) => withContent(answer, (expected) => isPaddedForm(got, expected)));
}

async function rule(trial: Trial, testCase: TestCase, run: Run): Promise<Partial<Attempt> | undefined> {
  const { kind, program, signal } = trial;
  const { input, answer } = testCase;
  const { output } = run;
  if (run.failure || (kind.needsAnswer && !answer)) return run.failure;
  const isJavaScript = program.language === "node";
  const ruling = await kind.check(
    { input, output, answer: answer ?? { text: "" } },
    { signal, isJavaScript },
  );
  if (ruling.verdict === "PE" && isPaddedSample(trial, testCase, output))
    return { verdict: "AC", padded: true };
  const isSilent = ruling.verdict === "WA" && isJavaScript && kind.isBatch && run.record.outputBytes === 0;
  const hint = isSilent ? uncalledFunctionHint(program.source) : undefined;
  return hint === undefined ? ruling : { ...ruling, hints: [hint] };
}

/** `patience` is as for `execute`. Throws a Fault if the checker or the machine is at fault. */
export function attemptCase(trial: Trial, testCase: TestCase, patience = 1): Promise<Attempt> {
  const { kind, program, signal } = trial;
  const limits = limitsOf(trial, testCase.answer && withContent(testCase.answer, ({ size }) => size));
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
