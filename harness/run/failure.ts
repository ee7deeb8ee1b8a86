// Why a run failed, in the user's terms.
import { basename, dirname } from "node:path";
import type { AppliedLimits, Limits } from "../core/limits.ts";
import { firstLines } from "../core/text.ts";
import { byteSize, seconds } from "../core/units.ts";
import type { Verdict } from "../core/verdict.ts";
import { os } from "./os/index.ts";
import { grantedStackMb, type Program } from "./program.ts";
import type { Run } from "./run.ts";
import { messageAt } from "../files/source.ts";
import { describeStack } from "./stack.ts";

export interface Failure {
  message: string;
  hints?: string[];
}

const OVERFLOW = /Maximum call stack size|StackOverflowError|stack overflow|SIGSEGV/;

async function atLine(program: Program, line: string | undefined, headline: string): Promise<string> {
  if (line === undefined) return headline;
  return messageAt({ file: program.source, line: Number(line) }, headline);
}

function describeNodeCrash(stack: string, { stderrTail }: Run, program: Program): Promise<string> {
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

async function describeCrash(run: Run, program: Program): Promise<string> {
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
  return os.describeCrash(record.exitCode) ?? `exit code ${record.exitCode}`;
}

function crashHints(message: string, program: Program, limits: Limits): string[] | undefined {
  const missingFile = /(?:ENOENT.* open|No such file or directory:) '(.*)'/.exec(message)?.[1];
  if (missingFile !== undefined) {
    const fix =
      program.language === "node" ? 'Read standard input: readFileSync(0, "utf8").' : "Read standard input.";
    return [`A judge has no file ${basename(missingFile)} to read. ${fix}`];
  }
  if (!OVERFLOW.test(message)) return undefined;
  const granted = grantedStackMb(program, limits);
  if (granted === undefined)
    return [
      "This judge leaves Node's stack at its default, about 10,000 calls. Use a loop and an array as the stack.",
    ];
  if (granted >= limits.stackMb!)
    return message.includes("SIGSEGV")
      ? undefined
      : [`The stack is ${granted} MB, as on the judge. Check the base case.`];
  return [
    `The stack was clamped to ${Number(granted.toFixed(1))} MB, all that this system allows; the judge gives ${limits.stackMb} MB, so this may pass there.`,
  ];
}

export async function describeFailure(
  verdict: Verdict,
  run: Run,
  program: Program,
  limits: Limits & Partial<AppliedLimits>,
): Promise<Failure> {
  const { record } = run;
  const { timeRule = seconds(limits.cpuMs), memoryRule = `${limits.memoryMb} MB` } = limits;
  if (verdict === "TLE") {
    if (record.cpuMs > limits.cpuMs) return { message: `over the time limit of ${timeRule}` };
    return {
      message: `still running after ${seconds(limits.wallMs)} with little CPU used: is it sleeping or waiting? The limit is ${timeRule}`,
    };
  }
  if (verdict === "MLE")
    return {
      message: `${record.outOfMemory ? "ran out of memory; the limit is" : "over the memory limit of"} ${memoryRule}`,
    };
  if (verdict === "OLE") {
    const stream = record.outputBytes > limits.outputBytes ? "output" : "standard error";
    return {
      message: `more than ${byteSize(limits.outputBytes)} of ${stream}: is a loop printing for ever?`,
    };
  }
  const message = await describeCrash(run, program);
  return { message, hints: crashHints(message, program, limits) };
}
