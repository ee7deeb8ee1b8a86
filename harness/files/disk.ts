import {
  closeSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from "node:fs";
import { dirname } from "node:path";
import { codeOf } from "../core/fault.ts";
import { naturalOrder } from "../core/names.ts";
import { fileSource, type ByteSource } from "./byte-source.ts";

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

/** Readers see the old file or the new one, never a part. */
export function replaceFile(path: string, content: string | Iterable<string | Buffer>): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeChunks(draft, typeof content === "string" ? [content] : content);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Returns false, and changes nothing, if the name is taken. */
export function createFile(path: string, content: string | Iterable<string | Buffer>): boolean {
  mkdirSync(dirname(path), { recursive: true });
  try {
    closeSync(openSync(path, "wx"));
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
  try {
    replaceFile(path, content);
  } catch (error) {
    rmSync(path);
    throw error;
  }
  return true;
}
