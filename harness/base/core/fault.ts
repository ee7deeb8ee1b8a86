// What went wrong and where, as data and as errors. Only the report turns a place into text.

/** Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column?: number;
}

export interface Call {
  name: string;
  place: Place;
  repeated: boolean;
}

export interface Account {
  /** The fault is a catalogue's, so the user cannot mend it. */
  isForeign?: boolean;
  message: string;
  place?: Place;
  /** The stack that led there, innermost first. */
  calls?: Call[];
  hints?: string[];
  /** Further errors of the same build. */
  others?: Account[];
}

/** Something wrong or risky in the solution's source. It never changes a verdict or an exit status. */
export interface Finding {
  kind: string;
  place: Place;
  message: string;
  /** The name of the case on which it was seen. What is read from the source alone has none. */
  case?: string;
  /** A note, and no reason to hold the solution back: it did no harm where it was seen, or seldom does. */
  isMild?: boolean;
}

export function prefixed(text: string, account: Account): Account {
  return { ...account, message: text + account.message };
}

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

/** What `work` returns, or nothing if it throws at all. */
export function unlessThrown<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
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

/** The source does not build. Whether that is CE or JE depends on whose source it is. */
export class CompileError extends UserError {
  /** Files whose change, or creation, may mend it. */
  readonly inputs: string[];

  constructor(account: string | Account, inputs: string[] = []) {
    super(account);
    this.inputs = inputs;
  }
}
