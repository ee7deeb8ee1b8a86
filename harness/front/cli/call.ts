// The flags that verbs share, and how to spell a command the way that this one was typed.
import { spawnSync } from "node:child_process";
import { Fault } from "../../base/core/fault.ts";
import { MB } from "../../base/core/units.ts";
import { readText } from "../../base/files/clean-text.ts";
import { isFile, statOf } from "../../base/files/disk.ts";
import { isNpmScript, shown, userPath } from "../../base/files/paths.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import type { CommandFor } from "../report/advice.ts";
import type { NextSteps } from "../report/search-view.ts";

export interface CommonFlags {
  root?: string;
  problem?: string;
}

export interface SolutionFlags extends CommonFlags {
  solution?: string;
  node?: string;
}

export function existingFile(flag: string, typed: string): string {
  const path = userPath(typed);
  if (!isFile(path)) throw new Fault(`${flag}: there is no file ${shown(path)}.`);
  return path;
}

/** `advice` says what to do about a file that is too large. */
export function readFlagFile(
  flag: string,
  typed: string,
  largestMb = 256,
  advice = "Save it as a fixture.",
): string {
  const path = existingFile(flag, typed);
  if (statOf(path)!.size > largestMb * MB)
    throw new Fault(`${shown(path)} is over ${largestMb} MB. ${advice}`);
  return readText(path);
}

/** Otherwise every case would be RE, and blamed on the solution. */
function checkedNode(path: string): string {
  if (/^v\d+\./.test(String(spawnSync(path, ["--version"], { timeout: 10_000 }).stdout))) return path;
  throw new Fault(`--node: ${shown(path)} is not a Node executable that runs here.`);
}

export function solutionOptions({ solution, node }: SolutionFlags): { solution?: string; node?: string } {
  return {
    solution: solution === undefined ? undefined : existingFile("--solution", solution),
    node: node === undefined ? undefined : checkedNode(existingFile("--node", node)),
  };
}

export function shellWord(word: string): string {
  return /^[\p{L}\p{N}_./:=@-]+$/u.test(word) ? word : `"${word.replace(/["$`]/g, "\\$&")}"`;
}

/** Before npm 10.9.3, PowerShell drops a bare --. In quotes it survives every shell. */
export function npmDashes(): string {
  return process.platform === "win32" || process.env.PSModulePath ? '"--"' : "--";
}

/** The same for a verb on a problem, which outside a workspace is named by its solution's path. */
export function problemCommand(verb: string, problem: Problem, words: string[], flags?: CommonFlags): string {
  const [name = problem.id, ...naming] = problem.outside?.words ?? [];
  return commandLine(verb, [name, ...words, ...naming], flags);
}

export function nextSteps(problem: Problem, name: string, flags: SolutionFlags): NextSteps {
  const solution = flags.solution ?? (problem.outside ? undefined : problem.solution);
  const program = solution === undefined ? [] : ["--solution", shown(solution)];
  return {
    replay: problemCommand("judge", problem, ["--case", name, ...program], flags),
    drop: problemCommand("cases", problem, ["--drop", name], flags),
  };
}

export const PUBLIC_CATALOG = "https://github.com/testcase-ac/testcase-ac";

/** The commands that supply what a check of the problem lacks. */
export function curesFor(problem: Problem, flags?: CommonFlags): CommandFor {
  return (verb) =>
    verb === "catalog" ? commandLine(verb, [PUBLIC_CATALOG]) : problemCommand(verb, problem, [], flags);
}

/** A command to suggest, spelled the way this one was typed. */
export function commandLine(verb: string, words: string[], { root }: CommonFlags = {}): string {
  const all = [...words, ...(root === undefined ? [] : ["--root", root])].map(shellWord);
  if (!isNpmScript())
    return [process.env.npm_command === "exec" ? "npx tsjudge" : "tsjudge", verb, ...all].join(" ");
  if (process.env.npm_config_user_agent?.startsWith("pnpm/")) return ["pnpm run", verb, ...all].join(" ");
  const firstFlag = all.findIndex((word) => word.startsWith("--"));
  return ["npm run", verb, ...(firstFlag < 0 ? all : all.toSpliced(firstFlag, 0, npmDashes()))].join(" ");
}
