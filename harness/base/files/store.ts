// What is slow to make and the same for every workspace, such as a helper's binary, is kept under a key that
// says what it was made from. Each making has a folder of its own, and a record written last names it, so
// nobody sees a part of one. The lock only spares two processes the same work.
import { mkdtempSync, readFileSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "../core/fault.ts";
import { MB } from "../core/units.ts";
import { isFolder, makeFolder, namesIn, replaceFile, statOf } from "./disk.ts";
import { nameFor, sha256 } from "./hash.ts";
import { homePath } from "./home.ts";

const STORE_BYTES = 2048 * MB;
/** An entry that was asked for so lately may be in use, and outlasts the limit. */
const IN_USE_MS = 10 * 60_000;
const RECORD = "record.json";

function bytesIn(path: string): number {
  if (!isFolder(path)) return statOf(path)?.size ?? 0;
  return readdirSync(path).reduce((sum, name) => sum + bytesIn(join(path, name)), 0);
}

function find(entry: string): string | undefined {
  try {
    const { name, bytes } = JSON.parse(readFileSync(join(entry, RECORD), "utf8")) as Record<string, unknown>;
    const folder = join(entry, String(name));
    utimesSync(entry, new Date(), new Date());
    return isFolder(folder) && bytesIn(folder) === bytes ? folder : undefined;
  } catch {
    return undefined;
  }
}

/** Removes the entries that have gone unused for longest. */
function trim(store: string): void {
  const entries = namesIn(store)
    .map((name) => ({ path: join(store, name), usedAt: statOf(join(store, name))?.mtimeMs ?? 0 }))
    .toSorted((a, b) => b.usedAt - a.usedAt);
  let bytes = 0;
  for (const { path, usedAt } of entries) {
    try {
      bytes += bytesIn(path);
      if (bytes > STORE_BYTES && Date.now() - usedAt > IN_USE_MS) rmSync(path, { recursive: true });
    } catch {
      // Another process has just removed it or, on Windows, is running it.
    }
  }
}

async function lockEntry(entry: string, signal?: AbortSignal): Promise<() => Promise<void>> {
  const { lock } = await import("proper-lockfile");
  for (;;) {
    try {
      return await lock(entry, { realpath: false, onCompromised: () => undefined });
    } catch (error) {
      if (codeOf(error) !== "ELOCKED") throw error;
    }
    await sleep(50);
    signal?.throwIfAborted();
  }
}

/** Like `stored`, for the many short texts under one key that would each cost more to lock than to make. */
export async function recalled(key: unknown, name: string, make: () => Promise<string>): Promise<string> {
  const entry = homePath("cache", nameFor(key));
  const [path, isNew] = [join(entry, sha256([name])), !isFolder(entry)];
  try {
    utimesSync(entry, new Date(), new Date());
    return readFileSync(path, "utf8");
  } catch {
    const text = await make();
    replaceFile(path, text);
    if (isNew) trim(homePath("cache"));
    return text;
  }
}

/** The folder that `make` filled for this key, now or before. It never moves. A failure is not kept. */
export async function stored(
  key: unknown,
  make: (folder: string) => Promise<unknown>,
  signal?: AbortSignal,
): Promise<string> {
  const store = homePath("cache");
  const entry = join(store, nameFor(key));
  const kept = find(entry);
  if (kept !== undefined) return kept;
  makeFolder(entry);
  const release = await lockEntry(entry, signal);
  let folder: string | undefined;
  try {
    const madeMeanwhile = find(entry);
    if (madeMeanwhile !== undefined) return madeMeanwhile;
    folder = mkdtempSync(join(entry, "made-"));
    await make(folder);
    replaceFile(join(entry, RECORD), JSON.stringify({ name: basename(folder), bytes: bytesIn(folder) }));
    trim(store);
    return folder;
  } catch (error) {
    if (folder !== undefined) rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
    throw error;
  } finally {
    await release().catch(() => undefined);
  }
}
