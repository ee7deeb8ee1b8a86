import { CommanderError } from "commander";
import { CompileError, accountOf, messageOf, type Account } from "../../base/core/fault.ts";
import type { ExitCode } from "../../base/core/verdict.ts";
import { accountText, labelledAccount } from "../report/account.ts";
import { errorScreen, printJson } from "./terminal.ts";

export function describeError(error: unknown): Account {
  if (error instanceof CommanderError)
    return { message: `${error.message.replace(/^error: /, "")}\nSee --help.` };
  try {
    return accountOf(error);
  } catch {
    const stack = (error as Error | undefined)?.stack ?? messageOf(error);
    return { message: `tsjudge itself failed, which is a bug: ${stack}` };
  }
}

/** Prints an error that ended the command, and returns the exit code for it. */
export function reportError(error: unknown, words: string[]): ExitCode {
  // Commander has printed the help or the version itself.
  if (error instanceof CommanderError && /help|version/.test(error.code)) return error.exitCode === 0 ? 0 : 2;
  const account = describeError(error);
  errorScreen().print(labelledAccount("error", account));
  if (words.includes("--json"))
    printJson({ problems: /^(judge|bundle)$/.test(words[0]) ? [] : undefined, error: accountText(account) });
  return error instanceof CompileError ? 1 : 2;
}
