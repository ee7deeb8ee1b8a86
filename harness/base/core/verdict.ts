import type { Account } from "./fault.ts";
import type { Limits } from "./limits.ts";
/** Worst first. This order is the only statement of precedence, within a run and across cases. */
export const VERDICTS = ["JE", "CE", "TLE", "MLE", "OLE", "RE", "WA", "PE", "AC"] as const;

export type Verdict = (typeof VERDICTS)[number];

export type ExitCode = 0 | 1 | 2;

/** With nothing judged there is nothing to accept, so an empty list is JE. */
export function worst(verdicts: readonly Verdict[]): Verdict {
  return VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? "JE";
}

export function exitCodeOf(verdict: Verdict): ExitCode {
  if (verdict === "AC") return 0;
  return verdict === "JE" ? 2 : 1;
}

/** Both count from 1; a column counts characters. */
export interface Position {
  line: number;
  column: number;
}

/** A few lines around a difference. `at` is the index in `lines` of the line that differs. */
export interface Excerpt {
  lines: { number: number; text: string }[];
  at: number;
  /** The text of that line up to the difference. */
  before: string;
}

/** A verdict, and for a failure the account of it. */
export interface Ruling extends Partial<Account> {
  verdict: Verdict;
  /** What an AC rests on, which the user should check. */
  caveat?: string;
  difference?: Position;
  excerpts?: { answer: Excerpt; output: Excerpt };
}

/** What a process did, before anyone has judged it. */
export interface RunRecord {
  /** 128 + n when signal n ended it, as a shell reports it. */
  exitCode: number;
  /** Whether we ended it for passing a limit. */
  killed: boolean;
  cpuMs: number;
  wallMs: number;
  /** For how long it was seen asleep, which leaves out waiting for a core or for an interactor. */
  idleMs: number;
  memoryKb: number;
  /** The peak was seen from outside, so the true one may be higher. */
  memorySampled: boolean;
  outputBytes: number;
  stderrBytes: number;
  /** The runtime gave up for lack of memory. */
  outOfMemory: boolean;
}

/** The verdict that a run earns whatever it printed; none if its output decides. */
export function failureOf(run: RunRecord, limits: Limits): Verdict | undefined {
  const earned: Verdict[] = [];
  if (run.cpuMs > limits.cpuMs || run.cpuMs + run.idleMs > limits.wallMs) earned.push("TLE");
  if (run.memoryKb > (limits.memoryMb + (limits.uncountedMb ?? 0)) * 1024 || run.outOfMemory)
    earned.push("MLE");
  if (run.outputBytes > limits.outputBytes || run.stderrBytes > (limits.stderrBytes ?? limits.outputBytes))
    earned.push("OLE");
  if (run.exitCode !== 0 || run.killed) earned.push("RE");
  return earned.length > 0 ? worst(earned) : undefined;
}
