// A function problem: the judge calls a function of the script and compares what it returns. A case's input
// has one JSON value a line, one for each argument, and its answer is the returned value.
import { join } from "node:path";
import { Fault } from "../../../base/core/fault.ts";
import { isKorean, say } from "../../../base/core/language.ts";
import { languageOf } from "../../../base/core/languages.ts";
import type { Ruling } from "../../../base/core/verdict.ts";
import { profileOf } from "../../../base/core/settings.ts";
import { quoted } from "../../../base/core/text.ts";
import { contentText } from "../../../base/files/content.ts";
import { isFile } from "../../../base/files/disk.ts";
import { builtScript, shown } from "../../../base/files/paths.ts";
import { realSource } from "../../../running/compile/build.ts";
import { buildNodeProgram } from "../../../running/compile/node.ts";
import { execute, type Run, type RunOptions, type UseRun } from "../../../running/run/execute.ts";
import { describeFailure } from "../../../running/run/failure.ts";
import type { Program } from "../../../running/run/program.ts";
import type { Check } from "../../check/check.ts";
import { chooseCheck, hasChecker } from "../../check/choose-check.ts";
import type { Problem } from "../../workspace/problem.ts";
import type { Kind } from "../kind.ts";
import { pathText, compareValues } from "./compare-values.ts";
import { readPaste } from "./paste.ts";
import { CALL_FILE, DEEPEST, RESULT_FILE, type CallReport, type Oddity } from "./protocol.ts";
import { topLevelFunctions, showArguments } from "./signature.ts";

const LONGEST_START_UP_MS = 500;

const stdinAdvice = (): string =>
  say.ifStdin`If the problem reads standard input instead, put "function": false in problem.json.`;

function oddityHint(type: string): string | undefined {
  if (type === "Undefined")
    return say.returnIt`Return the answer; printing it does not count. Look for a path with no return, or an index past the end of an array.`;
  if (type === "BigInt")
    return say.convertBigInt`Convert it with Number(value), or with String(value) where the problem asks for text.`;
  if (type === "NaN")
    return say.hintNaN`NaN comes from arithmetic on undefined, 0 / 0, or parsing text that is not a number.`;
  if (type.endsWith("Infinity"))
    return say.hintInfinity`Infinity comes from dividing by 0, or a start value that was never replaced.`;
  if (type === "Map")
    return say.convertMap`Convert it with [...map.values()], [...map] or Object.fromEntries(map).`;
  if (type === "Promise") return say.noAsync`The judge does not wait for a promise. Remove async.`;
  const isList = /^Set$|Array$|Iterator$|^Generator$/.test(type);
  return isList ? say.convertToArray`Make a plain array of it: [...value].` : undefined;
}

function describeOddity({ path, type }: Oddity): Ruling {
  if (type === "Cycle")
    return { verdict: "WA", message: `the result contains itself, or is over ${DEEPEST} levels deep` };
  const article = isKorean() || /^NaN$|Infinity$/.test(type) ? "" : /^[AEIO]/.test(type) ? "an " : "a ";
  const what = type === "Undefined" ? "undefined" : article + type;
  const message = say.notJsonValue`${pathText(path)} is ${what}, which is not a JSON value`;
  const hint = oddityHint(type);
  return { verdict: "WA", message, hints: hint ? [hint] : [] };
}

function describeAbsence(name: string, program: Program): Ruling {
  const others = topLevelFunctions(program.source).filter((other) => other !== name);
  const rename =
    others.length > 0
      ? say.renameFunction`Rename ${others.at(-1)}, or put "function": "${others.at(-1)}" in problem.json. `
      : "";
  return {
    verdict: "RE",
    message: say.noFunction`there is no top-level function ${name} to call`,
    hints: [rename + stdinAdvice()],
  };
}

function readReport(folder: string): CallReport | undefined {
  try {
    return JSON.parse(contentText({ path: join(folder, CALL_FILE) })) as CallReport;
  } catch {
    // The process was killed first.
    return undefined;
  }
}

function asCall(run: Run, program: Program, name: string, { limits }: RunOptions): Run {
  const call = readReport(run.folder);
  if (call?.stage === "bad input") {
    throw new Fault(
      `Line ${call.line} of the input is not JSON: ${quoted(call.text)}. Write each argument of ${name} on a line of its own, such as [1, 2] or "text". ${stdinAdvice()}`,
    );
  }
  const cpuMs = Math.max(0, run.record.cpuMs - Math.min(call?.startUpMs ?? 0, LONGEST_START_UP_MS));
  const record = { ...run.record, cpuMs };
  const result = join(run.folder, RESULT_FILE);

  function failure(): Ruling | undefined {
    if (call?.stage === "no function") return describeAbsence(name, program);
    const ownFailure = describeFailure({ ...run, record }, program, limits);
    if (ownFailure) return ownFailure;
    if (call?.stage === "returned") return call.oddity && describeOddity(call.oddity);
    const message = say.endedBeforeReturn`the program ended before ${name} returned`;
    return {
      verdict: "RE",
      message,
      hints: [say.noExit`Return the answer, and do not call process.exit().`],
    };
  }
  return {
    ...run,
    record,
    output: isFile(result) ? { path: result } : { text: "" },
    failure: failure(),
    debugText: (maxBytes) => contentText({ path: run.stdoutPath }, maxBytes) + run.debugText(maxBytes),
  };
}

/** One call, as a run: its output is the returned value, and its time leaves out start-up. */
function callFunction<T>(program: Program, call: string[], options: RunOptions, use: UseRun<T>): Promise<T> {
  const { limits, args = [], patience = 1 } = options;
  const driven = { ...program, preloads: [...(program.preloads ?? []), builtScript("driver.cjs")] };
  const more = {
    args: [...args, `--call=${call.join(",")}`],
    patience: patience + LONGEST_START_UP_MS / limits.cpuMs,
  };
  return execute(driven, { ...options, ...more }, (run) => use(asCall(run, program, call[0], options)));
}

async function chooseValueCheck(problem: Problem): Promise<Check> {
  if (hasChecker(problem)) return chooseCheck(problem);
  return async ({ output, answer }) =>
    compareValues(contentText(output), contentText(answer), problem.settings);
}

export async function functionKind(problem: Problem, name: string): Promise<Kind> {
  const target = { ...profileOf(problem.settings), function: name };
  const call = problem.settings.bigIntResult ? [name, "bigint"] : [name];
  return {
    needsAnswer: true,
    isBatch: false,
    callee: name,
    async build(request) {
      const source = realSource(request.source);
      if (languageOf(source) !== "node")
        throw new Fault(
          `${shown(source)} cannot be run: only a TypeScript or JavaScript ${name} can be called.`,
        );
      return buildNodeProgram({ ...request, source, target });
    },
    run: (program, { input }, options, use) => callFunction(program, call, { ...options, input }, use),
    check: await chooseValueCheck(problem),
    showInput: ({ source }, input, maxBytes) => showArguments(source, name, input, maxBytes),
    debugTitle: say.printed`printed`,
    paste: { request: say.pasteTable`Paste the table of examples, or one argument a line`, read: readPaste },
  };
}
