import { CommanderError } from "commander";
import { CompileError } from "../compile/compile-error.ts";
import { Fault, codeOf, messageOf } from "../core/fault.ts";
import type { ExitCode } from "../core/verdict.ts";
import { labelled } from "../report/style.ts";
import { errorScreen, printJson } from "./terminal.ts";

const SYSTEM_ADVICE: Record<string, string> = {
  EACCES: "Check its permissions.",
  EPERM: "Check its permissions, and that no other program has it open.",
  EROFS: "Use a folder that can be written to.",
  ENOSPC: "Free some disk space.",
  EEXIST: "A file is in the way of a folder of that name.",
  ENOTDIR: "A file is in the way of a folder of that name.",
};

export function describeError(error: unknown): string {
  if (error instanceof CommanderError) return `${error.message.replace(/^error: /, "")}\nSee --help.`;
  if (error instanceof Fault || error instanceof CompileError) return error.message;
  if (error instanceof Error && "syscall" in error)
    return `${error.message}. ${SYSTEM_ADVICE[codeOf(error) ?? ""] ?? ""}`.trim();
  return `tsjudge itself failed, which is a bug: ${(error as Error | undefined)?.stack ?? messageOf(error)}`;
}

/** Prints an error that ended the command, and returns the exit code for it. */
export function reportError(error: unknown, words: string[]): ExitCode {
  // Commander has printed the help or the version itself.
  if (error instanceof CommanderError && /help|version/.test(error.code)) return error.exitCode === 0 ? 0 : 2;
  const message = describeError(error);
  errorScreen().print(labelled(errorScreen(), "error", message));
  if (words.includes("--json"))
    printJson(words[0] === "judge" ? { problems: [], error: message } : { error: message });
  return error instanceof CompileError ? 1 : 2;
}
