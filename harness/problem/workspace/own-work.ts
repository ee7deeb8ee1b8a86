// Tells the files that we wrote among the user's from those that the user wrote or has changed since. Neither a
// name nor a comment proves it, so a receipt in the cache does. Without one, a file is the user's.
import { join } from "node:path";
import { isFile, replaceFile } from "../../base/files/disk.ts";
import { hashOfFile, nameFor } from "../../base/files/hash.ts";
import { readSource } from "../../base/files/source.ts";
import { ownFixturesOf } from "./fixtures.ts";
import type { Problem } from "./problem.ts";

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
