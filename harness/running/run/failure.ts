// Why a run failed, in the user's terms, and what to do about the crashes that users meet most.
import { basename, dirname } from "node:path";
import type { Account } from "../../base/core/fault.ts";
import { say } from "../../base/core/language.ts";
import type { AppliedLimits, Limits } from "../../base/core/limits.ts";
import { failureOf, type Ruling } from "../../base/core/verdict.ts";
import { firstLines } from "../../base/core/text.ts";
import { byteSize, seconds } from "../../base/core/units.ts";
import { os } from "./os/index.ts";
import { grantedStackMb, type Program } from "./program.ts";
import { describeStack } from "./stack.ts";
import type { Ending } from "./supervise.ts";
import { isFile } from "../../base/files/disk.ts";
import { libraryTip, readSource } from "../../base/files/clean-text.ts";

const OVERFLOW = /Maximum call stack size|StackOverflowError|stack overflow|SIGSEGV/;

const FULL_COLLECTION =
  /^RangeError: (Set|Map) maximum size exceeded|^RangeError: Value undefined out of range/;
const SPREAD = /\(.*\.\.\.|\.apply\(/;

/** An overflow with no recursion behind it, at a call that spreads an array. */
function isLongSpread({ message, place, calls = [] }: Account): boolean {
  if (!message.includes("Maximum call stack") || !place || calls.some(({ repeated }) => repeated))
    return false;
  if (!isFile(place.file)) return false;
  // The arguments may start on the next line.
  const lines = readSource(place.file).text.split("\n");
  return SPREAD.test(lines.slice(place.line - 1, place.line + 2).join(" "));
}

function crashHint(account: Account, program: Program, limits: Limits): string | undefined {
  const { message } = account;
  if (isLongSpread(account))
    return say.spreadTooLong`Too many arguments in a spread: each element takes a place on the stack. Use a loop, or reduce((a, b) => Math.max(a, b)).`;
  if (FULL_COLLECTION.test(message))
    return say.mapTooLarge`A Set or Map holds 2^24 entries (16,777,216) at most. Index a typed array by the key, or sort the keys in one.`;
  const missingFile = /(?:ENOENT.* open|No such file or directory:) '(.*)'/.exec(message)?.[1];
  if (missingFile !== undefined) {
    const fix =
      program.language === "node"
        ? say.readStdinNode`Read standard input: readFileSync(0, "utf8").`
        : say.readStdin`Read standard input.`;
    return say.noSuchFileOnJudge`A judge has no file ${basename(missingFile)} to read. ${fix}`;
  }
  if (!OVERFLOW.test(message)) return undefined;
  const tip = libraryTip(program.inputs, say.tipRecurse`recurse from lib/recurse.ts needs no stack.`);
  const granted = grantedStackMb(program, limits);
  if (granted === undefined)
    return say.defaultStack`This judge leaves Node's stack at its default, about 10,000 calls. Use a loop, and an array as the stack.${tip}`;
  if (granted >= limits.stackMb!)
    return message.includes("SIGSEGV")
      ? undefined
      : say.judgeStack`The stack is ${granted} MB, as on the judge. Check the base case. If the recursion is right and only deep, use a loop, and an array as the stack.${tip}`;
  return say.clampedStack`The stack was clamped to ${Number(granted.toFixed(1))} MB, all that this system allows; the judge gives ${limits.stackMb} MB, so this may pass there.${tip}`;
}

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
