// Runs a program that is only watched, and never judged.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { withTime } from "../../base/core/limits.ts";
import { isFile } from "../../base/files/disk.ts";
import { limitsOf, type Trial } from "../judge/trial.ts";
import type { TestCase } from "../../problem/kinds/kind.ts";
import type { Run, UseRun } from "../../running/run/execute.ts";

/** For the watcher's own needs. The problem's limit is doubled too, so that an MLE can be watched. */
const SPARE_MB = 128;

export function runWatched<T>(trial: Trial, testCase: TestCase, cpuMs: number, use: UseRun<T>): Promise<T> {
  const usual = limitsOf(trial);
  const limits = { ...withTime(usual, cpuMs), memoryMb: 2 * usual.memoryMb + SPARE_MB };
  return trial.kind.run(trial.program, testCase, { limits, signal: trial.signal }, use);
}

/** What a preload left in the run's folder. */
export function leftBy({ folder }: Run, name: string): string | undefined {
  const path = join(folder, name);
  return isFile(path) ? readFileSync(path, "utf8") : undefined;
}
