// How testlib's and Kattis's programs, checkers and interactors alike, are called and give their verdict.
import { mkdirSync } from "node:fs";
import { join, sep, basename } from "node:path";
import { prefixed, Fault } from "../../base/core/fault.ts";
import { HELPER_LIMITS, withTime } from "../../base/core/limits.ts";
import type { Ruling, Verdict } from "../../base/core/verdict.ts";
import type { Settings } from "../../base/core/settings.ts";
import { firstLines } from "../../base/core/text.ts";
import { textOf } from "../../base/files/byte-source.ts";
import { copyContent } from "../../base/files/content.ts";
import { isFile, withFile } from "../../base/files/disk.ts";
import { shown } from "../../base/files/paths.ts";
import { withScratch } from "../../base/files/scratch.ts";
import { readSource } from "../../base/files/clean-text.ts";
import { asHelper, build } from "../../running/compile/build.ts";
import { execute, type Run, type RunOptions } from "../../running/run/execute.ts";
import type { Program } from "../../running/run/program.ts";
import type { Problem } from "../workspace/problem.ts";
import { CHECKER_TIMEOUT_MS, type Check } from "./check.ts";

type Declared = NonNullable<Settings["checker"]>;

export interface Referee extends Omit<Declared, "file"> {
  role: "checker" | "interactor";
  program: Program;
}

const VERDICT_BY_EXIT_CODE: Record<Referee["protocol"], Record<number, Verdict>> = {
  testlib: { 0: "AC", 1: "WA", 2: "PE" },
  kattis: { 42: "AC", 43: "WA" },
};

const MOST_LINES = 3;

// Node, Python and Java all exit with 1 on an uncaught error, which is testlib's code for WA.
const UNCAUGHT_ERROR = /^(Traceback \(most recent call last\)|Exception in thread )/m;

/** testlib's `_pc(n)` exits with n, which may be any verdict's code, so only its words tell. */
function unsupportedResult({ protocol }: Referee, run: Run, feedback: string): string | undefined {
  const wrote = (name: string): boolean => protocol === "kattis" && isFile(join(feedback, name));
  const testlibScore = run.record.exitCode === 7 || /^partially correct \(/m.test(run.stderrTail);
  if ((protocol === "testlib" && testlibScore) || wrote("score.txt") || wrote("score_multiplier.txt"))
    return "gave a score, and scoring is not supported";
  return wrote("nextpass.in") ? "asked for another pass, which is not supported" : undefined;
}

/** `feedback` is the folder that a Kattis program was given. */
function refereeRuling(referee: Referee, run: Run, feedback: string): Ruling {
  const { role, protocol, program } = referee;
  const { record, stderrTail, crash, failure } = run;
  const [logged, printed] = [join(feedback, "judgemessage.txt"), run.stdoutPath].map((path) =>
    isFile(path) ? withFile(path, (source) => textOf(source, Math.max(0, source.size - 2000))) : "",
  );
  // A long message is a log, whose last line gives the reason for the verdict.
  const said = [logged, stderrTail, role === "checker" ? printed : ""].find((text) => text.trim());
  const lines = (said ?? "").trim().split("\n");
  const message = firstLines(lines.slice(lines.length > MOST_LINES ? -1 : 0).join("\n"), MOST_LINES);
  const who = `The ${role} ${shown(program.source)}`;

  if (record.killed)
    throw new Fault(`${who} ${failure?.verdict === "TLE" ? "did not finish in time" : "passed its limits"}.`);
  if (crash !== undefined || UNCAUGHT_ERROR.test(stderrTail))
    throw new Fault(
      prefixed(`${who} crashed: `, { message: failure?.message ?? message, place: failure?.place }),
    );
  const verdict = VERDICT_BY_EXIT_CODE[protocol][record.exitCode] as Verdict | undefined;
  const fault =
    (protocol === "kattis" && verdict === "WA" ? undefined : unsupportedResult(referee, run, feedback)) ??
    (verdict
      ? undefined
      : `failed with exit code ${record.exitCode}, which is no verdict under ${protocol}'s protocol`);
  if (!verdict || fault) throw new Fault(`${who} ${fault}${message ? `: ${message}` : "."}`);
  return verdict === "AC" ? { verdict } : { verdict, message: message || `the ${role} rejected the output` };
}

/** Its files are copied into `folder`, by their sides' names. Its own failure is thrown as a Fault. */
export function callReferee(
  referee: Referee,
  files: Parameters<Check>[0],
  folder: string,
  options: RunOptions,
): Promise<Ruling> {
  const { role, protocol, program, args = [] } = referee;
  const copy = (side: keyof typeof files): string => copyContent(files[side], join(folder, side));
  const feedback = join(folder, "feedback");
  mkdirSync(feedback);
  const paths =
    protocol === "testlib"
      ? [copy("input"), copy("output"), copy("answer")]
      : [copy("input"), copy("answer"), feedback + sep];
  const input = protocol === "kattis" && role === "checker" ? files.output : undefined;
  return execute(program, { ...options, input, args: [...paths, ...args] }, (run) =>
    refereeRuling(referee, run, feedback),
  );
}

export function checkWith(checker: Referee): Check {
  const limits = withTime(HELPER_LIMITS, CHECKER_TIMEOUT_MS);
  return (files, { signal }) =>
    withScratch((folder) => callReferee(checker, files, folder, { limits, signal }));
}

/** Exit code 0 is AC under one protocol and a failure under the other, so the protocol is never guessed. */
function declaredBySource(role: Referee["role"], source: string): Declared {
  const file = basename(source);
  if (/#\s*include\s*["<]testlib\.h/.test(readSource(source).text)) return { file, protocol: "testlib" };
  throw new Fault(
    `Say in problem.json how to call ${shown(source)}: "${role}": { "file": "${file}", "protocol": "testlib" } (or "kattis").`,
  );
}

/** The program that problem.json names, or else `source`. */
export async function buildReferee(
  problem: Problem,
  role: Referee["role"],
  source?: string,
): Promise<Referee> {
  const { file, ...how } = problem.settings[role] ?? declaredBySource(role, source!);
  // A slow interactor would hold up every turn of a dialogue.
  const request = {
    source: join(problem.folder, file),
    role: role === "checker" ? ("helper" as const) : undefined,
  };
  return { ...how, role, program: await asHelper(build({ ...problem.workspace, ...request })) };
}
