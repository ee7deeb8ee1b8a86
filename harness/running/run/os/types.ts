import type { ChildProcess } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import type { Limits } from "../../../base/core/limits.ts";
import type { RunRecord } from "../../../base/core/verdict.ts";

/** "running" includes waiting for a core. "reading" is a sleep that only input can end. */
export type Activity = "running" | "reading" | "sleeping";

export interface Usage {
  cpuMs: number;
  memoryKb: number;
  activity?: Activity;
}

export interface Pipes {
  /** The child's ends. */
  stdio: [number | "pipe", number | "pipe"];
  /** Our ends, once the child has started. */
  open(child: ChildProcess): { stdin: Writable; stdout: Readable };
}

export const NODE_PIPES: Pipes = {
  stdio: ["pipe", "pipe"],
  open: (child) => ({ stdin: child.stdin!, stdout: child.stdout! }),
};

export interface Launch {
  argv: string[];
  /** The working folder: a scratch folder, which is removed if the harness dies. */
  folder: string;
  env: NodeJS.ProcessEnv;
  /** Input, output, errors, and the report that the wrapper and the probe write. */
  stdio: [number | "pipe", number | "pipe", number | "ignore", number];
  limits: Limits;
  /** Output reaches its file through a pipe. */
  throughPipe?: boolean;
}

export interface OperatingSystem {
  spawn(launch: Launch): ChildProcess;
  /** Standard input and output for a dialogue. */
  pipes(folder: string): Pipes;
  /** Makes `path` another name for a program's live standard input, where that can be done. */
  linkStdin(path: string): void;
  /** How a file that collects a stream is opened. */
  outputFlags: string;
  takesMeter: boolean;
  /** Ends the process and all that it started. Harmless once they have ended. */
  killTree(child: ChildProcess): void;
  /** What the program `pid`, started as `child`, has used so far; nothing if that cannot be seen. */
  sample(child: ChildProcess, pid: number): Promise<Usage | undefined> | Usage | undefined;
  /** The least time between samples, which is longer where a sample costs more. */
  sampleGapMs: number;
  /** Resolves once `sample` can answer at once. */
  warmUp?(): Promise<unknown>;
  /** The most stack that the program `executable` can be given. */
  largestStackMb(executable: string): number;
  nodeFlags(limits: Limits): string[];
  executableSuffix: string;
  pythonNames: string[];
  /** What an exit code says about a crash, if anything. */
  describeCrash(exitCode: number): string | undefined;
  /** The limit of the user's shell, tighter than ours, that may have ended a run. */
  inheritedLimit?(record: RunRecord, limits: Limits): string | undefined;
}
