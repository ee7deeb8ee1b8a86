// One program against one problem's rules, a case at a time.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describeFailure } from "../run/failure.ts";
import { limitsFor, withTime, type Limits } from "../core/limits.ts";
import type { CaseResult, Ruling } from "../core/results.ts";
import { failureOf } from "../core/run-record.ts";
import { profileOf } from "../core/settings.ts";
import { firstLines } from "../core/text.ts";
import { contentText, withContent, type Content } from "../files/content.ts";
import { withScratch } from "../files/scratch.ts";
import { runProgram, type Program } from "../run/program.ts";
import type { Run } from "../run/run.ts";
import { cleanFile } from "../workspace/fixtures.ts";
import type { Problem } from "../workspace/problem.ts";
import type { Check, CheckOptions } from "../check/check.ts";

export interface Trial {
  problem: Problem;
  program: Program;
  check: Check;
  /** In place of the problem's own. */
  limits?: Limits;
  signal?: AbortSignal;
}

export interface TestCase {
  name: string;
  input: Content;
  answer: Content;
}

export interface Attempt {
  result: CaseResult;
  killed: boolean;
  /** The start of what the program printed. */
  output: string;
}

const PREVIEW_BYTES = 2000;

function checkOptions({ program, signal }: Trial): CheckOptions {
  return {
    signal,
    sourceCode: program.language === "node" ? () => readFileSync(program.artifact, "utf8") : undefined,
  };
}

/** What the program itself wrote to standard error, without the runtime's account of a crash. */
export function debugText(run: Run, maxBytes: number): string {
  const text = contentText({ path: run.stderrPath }, Math.min(maxBytes, run.crash?.stderrBytes ?? Infinity));
  return text.split(/^(?:Traceback \(most recent call last\)|Exception in thread |\n?<--- Last few GCs)/m)[0];
}

function cleaned(content: Content, copyPath: string): Content {
  return "path" in content ? { path: cleanFile(content.path, copyPath) } : content;
}

/** `patience` lets the program run that many times its time limit before it is killed. It does not move the limit. */
export function attemptCase(trial: Trial, testCase: TestCase, patience = 1): Promise<Attempt> {
  const { problem, program, signal } = trial;
  return withScratch(async (folder) => {
    const input = cleaned(testCase.input, join(folder, ".stdin"));
    const answer = cleaned(testCase.answer, join(folder, ".answer"));
    const limits =
      trial.limits ??
      limitsFor(
        problem.settings,
        program.language,
        withContent(answer, ({ size }) => size),
      );
    const run = await runProgram(program, {
      folder,
      signal,
      input,
      limits: withTime(limits, limits.cpuMs * patience),
      relativeDevStdin: profileOf(problem.settings).relativeDevStdin,
    });

    const output = { path: run.outputPath };
    const failure = failureOf(run.record, limits);
    const ruling: Ruling = failure
      ? { verdict: failure, ...(await describeFailure(failure, run, program, limits)) }
      : await trial.check({ input, output, answer }, checkOptions(trial));

    const { cpuMs, wallMs, memoryKb, memorySampled, stderrBytes, killed } = run.record;
    const result: CaseResult = {
      name: testCase.name,
      ...ruling,
      cpuMs: Math.round(cpuMs),
      wallMs: Math.round(wallMs),
      memoryKb: Math.round(memoryKb),
    };
    if (memorySampled) result.memorySampled = true;
    if (run.chatty) result.chatty = true;
    if (stderrBytes > 0) result.stderr = firstLines(debugText(run, PREVIEW_BYTES), 8) || undefined;
    if (ruling.verdict === "AC") return { result, killed, output: "" };
    const printed = contentText(output, PREVIEW_BYTES);
    result.input = firstLines(contentText(input, PREVIEW_BYTES), 8);
    if (!failure && !ruling.excerpts) result.output = firstLines(printed, 8);
    return { result, killed, output: printed };
  });
}
