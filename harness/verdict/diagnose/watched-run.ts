// Runs a program that is only watched, and never judged.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { withTime } from "../../base/core/limits.ts";
import { isFile } from "../../base/files/disk.ts";
import { builtScript } from "../../base/files/package-files.ts";
import { scriptOf, withRewritten } from "../instrument/rewrite.ts";
import { limitsOf, type Trial } from "../judge/trial.ts";
import type { TestCase } from "../../problem/kinds/kind.ts";
import type { Run, UseRun } from "../../running/run/execute.ts";
import { Editor } from "./editor.ts";
import type { Seen } from "./findings.ts";
import { SIGHTINGS_FILE, type Sighting } from "./sighting.ts";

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

/** A trial of the rewritten program, and a way to hear what each of its runs saw. */
export interface Watched extends Trial {
  seenIn: (run: Run) => Seen[];
}

export async function withWatched<Helper extends string, T>(
  trial: Trial,
  runtime: string,
  addSites: (editor: Editor<Helper>) => void,
  use: (watched: Watched) => Promise<T>,
): Promise<T> {
  const editor = new Editor<Helper>(scriptOf(trial.program));
  addSites(editor);
  function seenIn(run: Run): Seen[] {
    // A kill may have cut the last line short.
    const lines = (leftBy(run, SIGHTINGS_FILE) ?? "").split("\n").slice(0, -1);
    return lines
      .map((line) => JSON.parse(line) as Sighting)
      .map((each) => ({ ...each, at: editor.sites[each.site] }));
  }
  return withRewritten(trial.program, editor.result(), builtScript(runtime), null, (program) =>
    use({ ...trial, program, seenIn }),
  );
}
