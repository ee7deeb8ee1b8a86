import type { Limits } from "./limits.ts";
import { worst, type Verdict } from "./verdict.ts";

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
