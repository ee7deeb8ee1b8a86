import { join } from "node:path";
import { Fault } from "../../base/core/fault.ts";
import { say } from "../../base/core/language.ts";
import { folded } from "../../base/core/names.ts";
import { cleanBytes, cleanChunks, isClean, readSource } from "../../base/files/clean-text.ts";
import type { Content } from "../../base/files/content.ts";
import { isFile, replaceFile, withFile } from "../../base/files/disk.ts";
import { nameFor, sha256, hashOfFile } from "../../base/files/hash.ts";
import { shown } from "../../base/files/paths.ts";
import { pairUp, type Pair } from "./pairing.ts";
import type { Problem } from "./problem.ts";
import { filesBelow } from "./walk.ts";

/** The pairs and half pairs among these files of a folder, with full paths. */
export function pairsIn(folder: string, files: string[]): Pair[] {
  const full = (paths: string[]): string[] => paths.map((path) => join(folder, path));
  return pairUp(files).pairs.map((pair) => ({
    ...pair,
    inputs: full(pair.inputs),
    answers: full(pair.answers),
  }));
}

export function ownFixturesOf({ fixturesFolder }: Problem): Pair[] {
  return pairsIn(fixturesFolder, filesBelow(fixturesFolder));
}

/** The problem's stored cases: its own, after the catalogue's or a README's samples unless it has samples of its own. */
export function fixturesOf(problem: Problem): Pair[] {
  const own = [...(problem.outside?.beside ?? []), ...ownFixturesOf(problem)];
  const supplied = problem.supplied.samples;
  if (supplied.length === 0 || own.some(({ name }) => /sample/i.test(name))) return own;
  const names = new Set(own.map(({ name }) => folded(name)));
  return [...supplied.filter(({ name }) => !names.has(folded(name))), ...own];
}

/** Such a fixture shows nothing about what is legal. The name is enough for that doubt, as a clone has no receipts. */
export function mayBeGenerated({ name }: { name: string }): boolean {
  return /^stress-\d+$/.test(name);
}

/** The same for any two files that hold the same text, however each was saved. */
export function cleanHash(path: string): string {
  return withFile(path, (source) => sha256(cleanBytes(source, shown(path))));
}

function theOne(paths: string[]): string {
  const unreadable = paths.find((path) => !isFile(path));
  if (unreadable) throw new Fault(`${shown(unreadable)} is not a file (a broken link?).`);
  if (paths.length > 1 && new Set(paths.map(cleanHash)).size > 1) {
    throw new Fault(`${paths.map(shown).join(" and ")} belong to one case but differ. Remove or rename one.`);
  }
  return paths[0];
}

/** The file itself if it is clean, else a clean copy in the cache. The user's file is never changed. */
function cleaned({ workspace }: Problem, path: string): Content {
  return withFile(path, (source) => {
    if (isClean(source)) return { path };
    const copy = join(workspace.cacheFolder, "clean", nameFor(path));
    replaceFile(copy, cleanChunks(source, shown(path)));
    return { path: copy };
  });
}

/** Throws a Fault for half a pair, or for a file that is not text. */
export function cleanPair(
  problem: Problem,
  { name, inputs, answers }: Pair,
  needsAnswer: boolean,
): { input: Content; answer?: Content } {
  const stem = name.split("/").at(-1)!;
  if (inputs.length === 0)
    throw new Fault(say.noInputFile`${shown(answers[0])} has no input. Add ${stem}.in beside it.`);
  if (answers.length === 0 && needsAnswer)
    throw new Fault(say.noAnswerFile`${shown(inputs[0])} has no answer. Add ${stem}.out beside it.`);
  return {
    input: cleaned(problem, theOne(inputs)),
    answer: answers.length === 0 ? undefined : cleaned(problem, theOne(answers)),
  };
}

/** Whether a catalogue's problem has no case but those that its reference has answered. */
export function lacksSamples(problem: Problem): boolean {
  return (
    problem.parts.references.some(({ isForeign }) => isForeign) && fixturesOf(problem).every(mayBeGenerated)
  );
}

// Tells the files that we wrote among the user's from those that the user wrote or has changed since. Neither a
// name nor a comment proves it, so a receipt in the cache does. Without one, a file is the user's.
function receiptPath({ workspace, id }: Problem, files: string[]): string {
  return join(workspace.cacheFolder, "receipts", nameFor(id, files.map(hashOfFile)));
}

export function keepReceipt(problem: Problem, files: string[], note = ""): void {
  replaceFile(receiptPath(problem, files), note);
}

/** The note that was kept with the files, if they are still as we wrote them. */
export function receiptFor(problem: Problem, files: string[]): string | undefined {
  const path = files.every(isFile) && receiptPath(problem, files);
  return path && isFile(path) ? readSource(path).text : undefined;
}

export function isSavedByStress(problem: Problem, name: string): boolean {
  const pair = ownFixturesOf(problem).find((each) => each.name === name);
  return pair !== undefined && receiptFor(problem, [...pair.inputs, ...pair.answers]) === name;
}
