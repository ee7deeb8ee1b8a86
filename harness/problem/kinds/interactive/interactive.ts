// The solution talks with an interactor, which knows the input. The first of these that applies decides:
//   1. The interactor fails or hangs: JE.
//   2. Both wait for each other: TLE.
//   3. The interactor rejects before the solution has ended: its verdict.
//   4. The solution crashes or passes a limit: that verdict.
//   5. The interactor's verdict, and after a testlib interactor the checker's, on what it wrote to tout.
import { Fault } from "../../../base/core/fault.ts";
import { say } from "../../../base/core/language.ts";
import { HELPER_LIMITS } from "../../../base/core/limits.ts";
import type { Ruling } from "../../../base/core/verdict.ts";
import { profileOf } from "../../../base/core/settings.ts";
import { quoted } from "../../../base/core/text.ts";
import { textOf } from "../../../base/files/byte-source.ts";
import { withContent, sizeOf } from "../../../base/files/content.ts";
import { shown } from "../../../base/files/paths.ts";
import { withScratch } from "../../../base/files/scratch.ts";
import { build } from "../../../running/compile/build.ts";
import type { BuildRequest } from "../../../running/compile/cache.ts";
import { execute, type Run, type RunOptions, type UseRun } from "../../../running/run/execute.ts";
import type { Program } from "../../../running/run/program.ts";
import type { Check } from "../../check/check.ts";
import { chooseCheck, hasChecker } from "../../check/choose-check.ts";
import type { Referee } from "../../check/protocol.ts";
import type { Problem } from "../../workspace/problem.ts";
import { batchKind } from "../batch.ts";
import type { Kind, TestCase } from "../kind.ts";
import { Dialogue } from "./dialogue.ts";
import { buildInteractor, runInteractor, type InteractorResult } from "./interactor.ts";

const INTERACTOR_TIMEOUT_MS = 10_000;

const FLUSH_ADVICE: Record<Program["language"], string> = {
  node: "If you use readFileSync(0), it waits for an end that never comes: read with readline, and close it when you are done.",
  cpp: "Use endl or fflush(stdout).",
  python: "Use print(…, flush=True).",
  java: "Call flush() on the writer.",
};

function leftUnread({ output }: Run, { bytesRead }: InteractorResult): Ruling | undefined {
  if (bytesRead === undefined) return undefined;
  const word = /[^ \t-\r]+/.exec(withContent(output, (all) => textOf(all, bytesRead)))?.[0];
  return word === undefined
    ? undefined
    : { verdict: "WA", message: `extra output after the end: ${quoted(word)}` };
}

function failureOf(
  dialogue: Dialogue,
  program: Program,
  run: Run,
  result: InteractorResult,
): Ruling | undefined {
  const { ruling } = result;
  const rejection = ruling.verdict === "AC" ? undefined : ruling;
  const wasFirst = dialogue.exits[0] === "interactor";
  if (rejection && wasFirst) return rejection;
  const { verdict, ...account } = run.failure ?? {};
  // Where the OS does not say what a sleeping program waits for, a deadlock looks like this.
  if (verdict === "TLE" && !wasFirst && run.record.idleMs > run.record.cpuMs)
    return { ...account, verdict, hints: [flushHint(program)] };
  return run.failure ?? rejection ?? leftUnread(run, result);
}

function flushHint({ language }: Program): string {
  return say.flushQueries`End each query with a newline and flush it before you read the reply. ${FLUSH_ADVICE[language]}`;
}

function converse<T>(
  interactor: Referee,
  program: Program,
  testCase: TestCase,
  options: RunOptions,
  use: UseRun<T>,
): Promise<T> {
  return withScratch(async (folder) => {
    const dialogue = new Dialogue();
    const ending = new AbortController();
    const signal = AbortSignal.any([ending.signal, ...(options.signal ? [options.signal] : [])]);
    const allowedMs = Math.max(INTERACTOR_TIMEOUT_MS, options.limits.cpuMs);
    const limits = { ...HELPER_LIMITS, cpuMs: allowedMs, wallMs: allowedMs };
    const wire = dialogue.wire("interactor");
    const judging = runInteractor(interactor, testCase, folder, { limits, signal, wire });
    // After anything but its approval the verdict is settled, and the solution need not run on.
    const stop = (): void => dialogue.stop("solution");
    const settled = judging.then(({ ruling }) => ruling.verdict === "AC" || stop(), stop);
    try {
      return await execute(program, { ...options, wire: dialogue.wire("solution") }, async (run) => {
        const transcript = (): string => dialogue.transcript();
        if (dialogue.deadlocked) {
          const message = say.deadlock`deadlock: the solution and the interactor are each waiting for the other`;
          const failure: Ruling = { verdict: "TLE", message, hints: [flushHint(program)] };
          return use({ ...run, transcript, failure });
        }
        const result = await judging;
        const failure = failureOf(dialogue, program, run, result);
        // A dialogue has to write each line by itself, so it is never too chatty.
        return use({ ...run, transcript, output: result.tout, chatty: false, failure });
      });
    } finally {
      ending.abort();
      await settled;
    }
  });
}

/** An approving interactor has had the last word, unless it is testlib's and left something to check. */
async function checkOfTout(problem: Problem, { protocol, program }: Referee): Promise<Check> {
  const check = protocol === "testlib" ? await chooseCheck(problem) : undefined;
  return async (files, options) => {
    if (check && hasChecker(problem)) return check(files, options);
    if (!check || sizeOf(files.output) === 0) return { verdict: "AC" };
    if (sizeOf(files.answer) > 0) return check(files, { signal: options.signal });
    throw new Fault(
      `${shown(program.source)} wrote to tout, and only a checker or a .out file can say whether that is right. Add one.`,
    );
  };
}

export async function interactiveKind(problem: Problem): Promise<Kind> {
  const interactor = await buildInteractor(problem);
  const kind = {
    needsAnswer: false,
    isBatch: false,
    build: (request: BuildRequest) => build({ ...request, target: profileOf(problem.settings) }),
  };
  if (!interactor) {
    const obstacle = `${problem.id} is interactive, and ${shown(problem.folder)} has no interactor.ts yet, or only the template. Write it, or play the judge yourself with the verb \`try\`.`;
    return { ...(await batchKind(problem)), ...kind, lacksPartner: true, obstacle };
  }
  return {
    ...kind,
    run: (program, testCase, options, use) => converse(interactor, program, testCase, options, use),
    check: await checkOfTout(problem, interactor),
  };
}
