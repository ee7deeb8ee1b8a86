import { randomUUID } from "node:crypto";
import {
  closeSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmdirSync,
  statSync,
  unlinkSync,
  writeFileSync,
  readFileSync,
  type Stats,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import stubbornFs from "stubborn-fs";
import { UserError, codeOf, Fault } from "../core/fault.ts";
import { naturalOrder } from "../core/names.ts";
import { fileSource, type ByteSource } from "./byte-source.ts";
import { shown } from "./paths.ts";

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (codeOf(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

export function isFile(path: string): boolean {
  return statOf(path)?.isFile() ?? false;
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() ?? false;
}

/** The visible names in a folder, in natural order; none if it does not exist. */
export function namesIn(folder: string): string[] {
  if (!isFolder(folder)) return [];
  return readdirSync(folder)
    .filter((name) => !name.startsWith("."))
    .toSorted(naturalOrder);
}

export function withFile<T>(path: string, use: (source: ByteSource) => T): T {
  const descriptor = openSync(path, "r");
  try {
    return use(fileSource(descriptor));
  } finally {
    closeSync(descriptor);
  }
}

export function writeChunks(path: string, chunks: Iterable<string | Buffer>): void {
  const descriptor = openSync(path, "w");
  try {
    for (const chunk of chunks) writeFileSync(descriptor, chunk);
  } finally {
    closeSync(descriptor);
  }
}

export function isFullDisk(error: unknown): boolean {
  return codeOf(error) === "ENOSPC" || codeOf(error) === "EDQUOT";
}

/** No Fault, which a caller could take for one broken program and pass over. */
export function fullDisk(parent: string): UserError {
  const elsewhere = parent === tmpdir() ? ", or point TMPDIR (TEMP on Windows) at another disk" : "";
  return new UserError(`The disk that holds ${parent} is full. Free some space${elsewhere}.`);
}

export function makeFolder(path: string): void {
  try {
    // Windows refuses to make a drive's root, even with `recursive`.
    if (!isFolder(path)) mkdirSync(path, { recursive: true });
  } catch (error) {
    throw isFullDisk(error) ? fullDisk(path) : error;
  }
}

type FileContent = string | Iterable<string | Buffer>;

/** Long enough for a virus scanner on Windows to let go of a file that it has just seen written. */
const RENAME_PATIENCE_MS = 5000;

export function rename(from: string, to: string): void {
  stubbornFs.retry.renameSync({ timeout: RENAME_PATIENCE_MS })(from, to);
}

/**
 * A file, a link, or a folder and all that it holds. Node's own `rmSync` will not do: on Windows, several versions
 * mishandle a path outside ASCII, such as one with a Hangul user name.
 */
export function remove(path: string, triesLeft = 20): void {
  try {
    if (!lstatSync(path).isDirectory()) return unlinkSync(path);
    for (const name of readdirSync(path)) remove(join(path, name), 0);
    rmdirSync(path);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return;
    // Windows holds a killed process's files for a moment.
    if (triesLeft === 0 || !["EBUSY", "EPERM", "ENOTEMPTY"].includes(codeOf(error)!)) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
    remove(path, triesLeft - 1);
  }
}

/** Writes a hidden draft and renames it if `isWanted`, so that no kill or full disk leaves a part of a file. */
function publish(path: string, content: FileContent, isWanted: () => boolean): boolean {
  const draft = join(dirname(path), `.tsjudge-${randomUUID()}.tmp`);
  makeFolder(dirname(path));
  try {
    writeChunks(draft, typeof content === "string" ? [content] : content);
    if (!isWanted()) return false;
    rename(draft, path);
    return true;
  } catch (error) {
    throw isFullDisk(error) ? fullDisk(dirname(path)) : error;
  } finally {
    remove(draft);
  }
}

/** Readers see the old file or the new one, never a part. */
export function replaceFile(path: string, content: FileContent): void {
  publish(path, content, () => true);
}

/** Returns false, and changes nothing, if the name is taken. */
export function createFile(path: string, content: FileContent): boolean {
  const isFree = (): boolean => lstatSync(path, { throwIfNoEntry: false }) === undefined;
  return isFree() && publish(path, content, isFree);
}

/** Writes a bundle or a page. An existing file is replaced only if it is empty or bears the same `mark`. */
export function writeOutput(path: string, content: string, mark: string): void {
  const existing = statOf(path);
  if (existing && !(existing.isFile() && (existing.size === 0 || readFileSync(path).includes(mark)))) {
    throw new Fault(
      `${shown(path)} exists and was not written by tsjudge, so it was left alone. Remove it, or choose another file with --out.`,
    );
  }
  replaceFile(path, content);
}
