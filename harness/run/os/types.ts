import type { ChildProcess } from "node:child_process";
import type { Limits } from "../../core/limits.ts";

export interface Usage {
  cpuMs: number;
  memoryKb: number;
}

export interface Launch {
  argv: string[];
  /** The working folder: a scratch folder, which is removed if the harness dies. */
  folder: string;
  env: NodeJS.ProcessEnv;
  /** Input, output, errors, and the report that the wrapper and the probe write. */
  stdio: [number | "pipe", number | "pipe", number | "ignore", number];
  limits: Limits;
}

export interface OperatingSystem {
  spawn(launch: Launch): ChildProcess;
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
  compilerFlags: string[];
  executableSuffix: string;
  pythonNames: string[];
  /** What an exit code says about a crash, if anything. */
  describeCrash(exitCode: number): string | undefined;
}
