// How a built program is started in each language.
import type { Language } from "../../base/core/languages.ts";
import type { Limits } from "../../base/core/limits.ts";
import { builtScript } from "../../base/files/paths.ts";
import { cleanEnvironment, type Command } from "./launch.ts";
import { os } from "./os/index.ts";

export interface Program {
  language: Language;
  /** The user's file. */
  source: string;
  /** What runs: a script, a binary, or a folder of classes. */
  artifact: string;
  /** Changes whenever the program does. */
  key: string;
  /** The node, python or java that runs it. */
  runtime?: string;
  mainClass?: string;
  /** A parent that reports its exact figures. */
  meter?: string;
  /** For a script that has no source map beside it, but is not the user's own text. */
  toSource?: (line: number, column: number) => { file: string; line: number; column: number } | undefined;
  /** Scripts that Node loads ahead of it, and flags for Node. */
  preloads?: string[];
  nodeFlags?: string[];
  /** Every file that it was built from. */
  inputs: string[];
  /** Why the source cannot be submitted as it stands, whatever the judge. */
  needs?: "bundle" | "inlined headers";
}

/** The stack that a program really gets, which the OS may hold below the judge's. */
export function grantedStackMb(program: Program, limits: Limits): number | undefined {
  if (limits.stackMb === undefined || program.language === "java") return limits.stackMb;
  const executable = program.runtime ?? (program.language === "node" ? process.execPath : program.artifact);
  return Math.min(limits.stackMb, os.largestStackMb(executable));
}

function argvOf(program: Program, limits: Limits): string[] {
  const { language, artifact, runtime = process.execPath } = program;
  if (language === "cpp") return [artifact];
  if (language === "python") return [runtime, "-X", "utf8", "-B", artifact];
  const stackMb = grantedStackMb(program, limits);
  if (language === "java") {
    const heap = limits.memoryMb < Infinity ? [`-Xmx${Math.ceil(Math.max(16, limits.memoryMb))}m`] : [];
    const memory = [`-Xss${Math.ceil(stackMb ?? 8)}m`, ...heap, "-XX:+UseSerialGC", "-XX:-UsePerfData"];
    const properties = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-DONLINE_JUDGE=1"];
    return [runtime, ...memory, ...properties, "-cp", artifact, program.mainClass!];
  }
  const stack = stackMb === undefined ? [] : [`--stack-size=${Math.floor(stackMb * 1024)}`];
  const preloads = [builtScript("probe.cjs"), ...(program.preloads ?? [])].flatMap((path) => [
    "--require",
    path,
  ]);
  return [runtime, ...stack, ...os.nodeFlags(limits), ...(program.nodeFlags ?? []), ...preloads, artifact];
}

export function commandFor(program: Program, limits: Limits, folder: string, args: string[]): Command {
  const { language, meter } = program;
  const argv = [...argvOf(program, limits), ...(limits.args ?? []), ...args];
  const env = cleanEnvironment(folder);
  if (language === "node")
    return { argv, env: { ...env, TSJUDGE_PROBE: "1" }, folder, limits, reporter: "probe" };
  // No probe sees these open /dev/stdout again, so they print into a pipe, where that erases nothing.
  const command = { argv, env, folder, limits, throughPipe: true };
  return meter === undefined ? command : { ...command, argv: [meter, ...argv], reporter: "meter" };
}
