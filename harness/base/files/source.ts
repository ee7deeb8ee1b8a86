import { readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { Fault } from "../core/fault.ts";
import { MB } from "../core/units.ts";
import { statOf } from "./disk.ts";
import { sha256 } from "./hash.ts";
import { shown } from "./paths.ts";

const LARGEST_SOURCE_MB = 64;

export interface Source {
  bytes: Buffer;
  text: string;
  /** Of the very bytes that gave `text`, so that a save during a build cannot go unnoticed. */
  fingerprint: string;
}

/** Lenient, unlike a fixture: a comment in an old encoding does a program no harm. */
export function readSource(path: string): Source {
  if ((statOf(path)?.size ?? 0) > LARGEST_SOURCE_MB * MB)
    throw new Fault(`${shown(path)} is over ${LARGEST_SOURCE_MB} MB, the limit for a source file.`);
  const bytes = readFileSync(path);
  return { bytes, text: legacyHookDecode(bytes), fingerprint: sha256([bytes]) };
}

/** Code that the user imports but did not write. */
export function isLibraryFile(path: string): boolean {
  return /[\\/](problems[\\/]lib|node_modules)[\\/]/.test(path);
}

/** An exam allows no library, so a sentence that names ours is only for a program whose files include some of it. */
export function libraryTip(inputs: string[], sentence: string): string {
  return inputs.some((path) => /[\\/]problems[\\/]lib[\\/]/.test(path)) ? ` ${sentence}` : "";
}
