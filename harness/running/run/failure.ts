// Why a run failed, in the user's terms.
import { basename, dirname } from "node:path";
import type { Account } from "../../base/core/account.ts";
import { say } from "../../base/core/language.ts";
import type { AppliedLimits, Limits } from "../../base/core/limits.ts";
import type { Ruling } from "../../base/core/ruling.ts";
import { failureOf } from "../../base/core/run-record.ts";
import { firstLines } from "../../base/core/text.ts";
import { byteSize, seconds } from "../../base/core/units.ts";
import { crashHint } from "./crash-hints.ts";
import { os } from "./os/index.ts";
import type { Program } from "./program.ts";
import { describeStack } from "./stack.ts";
import type { Ending } from "./supervise.ts";

const erasedOutput = (): Ruling => ({
  verdict: "WA",
  message: say.reopenedStdout`it opened /dev/stdout again, which erases part of the output where a judge collects it in a file`,
  hints: [say.useConsoleLog`Print with console.log, or write to descriptor 1.`],
});

function atLine(program: Program, line: string | undefined, message: string): Account {
  return { message, place: line === undefined ? undefined : { file: program.source, line: Number(line) } };
}

function describeNodeCrash(stack: string, { stderrTail }: Ending, program: Program): Account {
  // A thrown string has no stack, but Node's own account opens with the line that threw.
  const header = stderrTail
    .split("\n")
    .findLast(
      (line) =>
        line.includes(basename(dirname(program.artifact))) && /:\d+\r?$/.test(line) && !/^\s/.test(line),
    );
  const lacksFrames = header !== undefined && !/\n\s+at /.test(stack);
  const column = /^( *)\^/m.exec(stderrTail.slice(stderrTail.lastIndexOf(header ?? "")))?.[1].length ?? 0;
  return describeStack(lacksFrames ? `${stack}\n    at ${header.trim()}:${column + 1}` : stack, program);
}

function describeCrash(run: Ending, program: Program): Account {
  const { crash, stderrTail, record } = run;
  if (crash) return describeNodeCrash(crash.stack, run, program);
  if (program.language === "python" && stderrTail.includes('main.py", line ')) {
    const line = Array.from(stderrTail.matchAll(/main\.py", line (\d+)/g)).at(-1)?.[1];
    return atLine(program, line, firstLines(stderrTail.trimEnd().split("\n").at(-1)!, 1));
  }
  const javaError =
    program.language === "java" ? /^Exception in thread "[^"]*" (.*)/m.exec(stderrTail)?.[1] : undefined;
  if (javaError)
    return atLine(program, /^\s+at (?!java\.|jdk\.)\S+\.java:(\d+)\)/m.exec(stderrTail)?.[1], javaError);
  return { message: os.describeCrash(record.exitCode) ?? say.exitCode`exit code ${record.exitCode}` };
}

/** Nothing if the run ended well, and so its output decides. */
export function describeFailure(
  run: Ending,
  program: Program,
  limits: Limits & Partial<AppliedLimits>,
): Ruling | undefined {
  const { record } = run;
  const verdict = failureOf(record, limits);
  if (!verdict) return run.erasedOutput ? erasedOutput() : undefined;
  const { timeRule = seconds(limits.cpuMs), memoryRule = `${limits.memoryMb} MB` } = limits;
  if (verdict === "TLE") {
    const message =
      record.cpuMs > limits.cpuMs
        ? say.overTime`over the time limit of ${timeRule}`
        : say.stillRunning`still running after ${seconds(limits.wallMs)} with little CPU used: is it sleeping or waiting? The limit is ${timeRule}`;
    return { verdict, message };
  }
  if (verdict === "MLE") {
    const message = record.outOfMemory
      ? say.outOfMemory`ran out of memory; the limit is ${memoryRule}`
      : say.overMemory`over the memory limit of ${memoryRule}`;
    return { verdict, message };
  }
  if (verdict === "OLE") {
    const { outputBytes, stderrBytes = outputBytes } = limits;
    const message =
      record.outputBytes > outputBytes
        ? say.overOutput`more than ${byteSize(outputBytes)} of output: is a loop printing for ever?`
        : say.overStderr`more than ${byteSize(stderrBytes)} of standard error: is a debug print in a loop?`;
    return { verdict, message };
  }
  const account = describeCrash(run, program);
  const hint = crashHint(account, program, limits);
  return { verdict, ...account, hints: hint ? [hint] : undefined };
}
