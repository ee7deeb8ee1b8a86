import { readFileSync } from "node:fs";
import { Fault } from "../core/fault.ts";
import { MB } from "../core/units.ts";
import { isFile, statOf } from "./disk.ts";
import { fingerprint } from "./hash.ts";
import { codeFrame, placeName, type Place } from "../compile/compile-error.ts";
import { shown } from "./paths.ts";

const LARGEST_SOURCE_MB = 64;

export interface Source {
  text: string;
  /** Of the very bytes that gave `text`, so that a save during a build cannot go unnoticed. */
  fingerprint: string;
}

/** Lenient, unlike a fixture: a comment in an old encoding does a program no harm. */
export async function readSource(path: string): Promise<Source> {
  if ((statOf(path)?.size ?? 0) > LARGEST_SOURCE_MB * MB)
    throw new Fault(`${shown(path)} is over ${LARGEST_SOURCE_MB} MB, the limit for a source file.`);
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  const bytes = readFileSync(path);
  return { text: legacyHookDecode(bytes), fingerprint: fingerprint(bytes) };
}

/** Line `line` of a file, for a message; empty if either is gone. */
async function sourceLine(path: string, line: number): Promise<string> {
  if (!isFile(path)) return "";
  return (await readSource(path)).text.split(/\r?\n/)[line - 1] ?? "";
}

/** "file:line: message", with that line of the source under it. */
export async function messageAt(place: Place, message: string): Promise<string> {
  return `${placeName(place)}: ${message}\n${codeFrame(place, await sourceLine(place.file, place.line))}`;
}
