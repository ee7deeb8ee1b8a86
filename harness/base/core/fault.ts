import type { Account } from "./account.ts";

/** An error that the user can mend, and so is shown without a stack. */
export class UserError extends Error {
  readonly account: Account;

  constructor(account: string | Account) {
    super(typeof account === "string" ? account : account.message);
    this.account = typeof account === "string" ? { message: account } : account;
  }
}

/** A mistake in the call, the workspace or a checker, not in the solution. Its message names the fix. */
export class Fault extends UserError {}

/** For a `catch` that expects a Fault. Anything else is thrown on. */
export function asFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  throw error;
}

/** What `work` returns, or nothing if it throws a Fault. */
export function unlessFault<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    return void asFault(error);
  }
}

const SYSTEM_ADVICE: Record<string, string> = {
  EACCES: "Check its permissions.",
  EPERM: "Check its permissions, and that no other program has it open.",
  EROFS: "Use a folder that can be written to.",
  ENOSPC: "Free some disk space.",
  EEXIST: "A file is in the way of a folder of that name.",
  ENOTDIR: "A file is in the way of a folder of that name.",
};

/** The account of a user's error or of a refusal by the system. Anything else is thrown on. */
export function accountOf(error: unknown): Account {
  if (error instanceof UserError) return error.account;
  if (typeof error !== "object" || error === null || !("syscall" in error)) throw error;
  return { message: `${messageOf(error)}. ${SYSTEM_ADVICE[codeOf(error) ?? ""] ?? ""}`.trim() };
}

/** Code that came from a `vm` context throws errors that are not `instanceof Error`. */
export function messageOf(error: unknown): string {
  return typeof error === "object" && error !== null && "message" in error
    ? String(error.message)
    : String(error);
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
