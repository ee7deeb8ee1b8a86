// generated.json: the committed SHA-256 of each large case's input and answer.
import { join } from "node:path";
import * as v from "valibot";
import { Fault } from "../../base/core/fault.ts";
import { isFile, replaceFile } from "../../base/files/disk.ts";
import { jsonText, readJson } from "../../base/files/json.ts";
import { shown } from "../../base/files/paths.ts";
import type { Problem } from "../workspace/problem.ts";

export interface Hashes {
  input: string;
  /** Absent where nothing supplies one. */
  answer?: string;
}

export function pinsFile(problem: Problem): string {
  return join(problem.fixturesFolder, "generated.json");
}

export function repinAdvice(problem: Problem): string {
  return `If the change is meant, run: verify ${problem.id} --update`;
}

export function readPins(problem: Problem): Map<string, Hashes> {
  const file = pinsFile(problem);
  if (!isFile(file)) return new Map();
  const pins = readJson(file);
  if (v.is(v.record(v.string(), v.object({ input: v.string(), answer: v.optional(v.string()) })), pins))
    return new Map(Object.entries(pins));
  throw new Fault(`${shown(file)} is damaged. Restore it from Git, or run: verify ${problem.id} --update`);
}

export function writePins(problem: Problem, pins: Map<string, Hashes>): void {
  replaceFile(pinsFile(problem), jsonText(Object.fromEntries(pins)));
}
