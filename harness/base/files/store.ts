// All that is slow to make is kept here, under a key that says what it was made from. Each making has a folder of
// its own, which never moves, and a record written last names it, so nobody sees a part of one. What is read is
// first checked against its hash, and a making that throws leaves nothing.
import { mkdtempSync, readFileSync, readdirSync, statfsSync, utimesSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, unlessThrown } from "../core/fault.ts";
import { MB } from "../core/units.ts";
import { fullDisk, isFile, isFolder, makeFolder, namesIn, remove, replaceFile, statOf } from "./disk.ts";
import { hashOfFile, nameFor, sha256 } from "./hash.ts";
import { homePath } from "./paths.ts";

const STORE_BYTES = 2048 * MB;
/** An entry that was asked for so lately may be in use, and outlasts the limit. */
const IN_USE_MS = 3600_000;
const FORGOTTEN_MS = 30 * 24 * 3600_000;
/** With less room than this, a making has most likely failed for lack of it, whatever it said. */
const LEAST_ROOM = 8 * MB;

export interface Stored<Facts> {
  folder: string;
  /** What its maker returned. */
  facts: Facts;
  /** Of each file in the folder. */
  hashes: Record<string, string>;
}

interface Shelf<Facts = unknown> {
  /** A workspace's cache. Without one, the store is the one that all workspaces share. */
  cacheFolder?: string;
  /** For what rests on more than its key can say. */
  isCurrent?: (facts: Facts) => boolean;
  signal?: AbortSignal;
}

function storeOf({ cacheFolder }: Pick<Shelf, "cacheFolder">): string {
  return cacheFolder === undefined ? homePath("cache") : join(cacheFolder, "cache");
}

function filesIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => isFile(join(folder, name))).toSorted();
}

function surveyed<Facts>(folder: string, facts: Facts): Stored<Facts> & { seal: string } {
  const names = filesIn(folder);
  const hashes = Object.fromEntries(names.map((name) => [name, hashOfFile(join(folder, name))]));
  const modes = names.map((name) => statOf(join(folder, name))?.mode);
  return { folder, facts, hashes, seal: nameFor(facts, hashes, modes) };
}

function touch(path: string): void {
  utimesSync(path, new Date(), new Date());
}

/** Removes what has gone unused for longest. It reads the whole store, so it does that once an hour at most. */
function trim(store: string): void {
  const idleMs = (name: string): number => Date.now() - (statOf(join(store, name))?.mtimeMs ?? 0);
  if (idleMs(".trimmed") < IN_USE_MS) return;
  replaceFile(join(store, ".trimmed"), "");
  const entries = namesIn(store).map((name) => ({ path: join(store, name), idle: idleMs(name) }));
  let bytes = 0;
  for (const { path, idle } of entries.toSorted((a, b) => a.idle - b.idle)) {
    try {
      for (const name of isFolder(path) ? filesIn(path) : [""]) bytes += statOf(join(path, name))!.size;
      if (idle > (bytes > STORE_BYTES ? IN_USE_MS : FORGOTTEN_MS)) remove(path);
    } catch {
      // Another process has just removed it or, on Windows, is running it.
    }
  }
}

/**
 * Runs `work` once no other process holds `path`. A lock only spares two of them the same work, so losing it is no
 * reason to stop. That of a killed process is taken over after `stale` ms.
 */
export async function withLock<T>(
  path: string,
  { signal, stale = 10_000 }: { signal?: AbortSignal; stale?: number },
  work: () => Promise<T>,
): Promise<T> {
  const { lock } = await import("proper-lockfile");
  for (;;) {
    const release = await lock(path, { realpath: false, stale, onCompromised: () => undefined }).catch(
      (error: unknown) => {
        if (codeOf(error) !== "ELOCKED") throw error;
      },
    );
    if (release) return work().finally(() => release().catch(() => undefined));
    await sleep(50);
    signal?.throwIfAborted();
  }
}

/** What was made for this key before, if it is still whole. */
export function lookUp<Facts>(key: unknown, shelf: Shelf<Facts> = {}): Stored<Facts> | undefined {
  const record = join(storeOf(shelf), `${nameFor(key)}.json`);
  return unlessThrown(() => {
    const { name, facts, seal } = JSON.parse(readFileSync(record, "utf8")) as Record<string, string>;
    if (shelf.isCurrent?.(facts as Facts) === false) return undefined;
    const found = surveyed(join(storeOf(shelf), name), facts as Facts);
    for (const path of [record, found.folder]) touch(path);
    return found.seal === seal ? found : undefined;
  });
}

/** What `make` put in a folder for this key, now or before. */
export async function stored<Facts>(
  key: unknown,
  make: (folder: string) => Promise<Facts>,
  shelf: Shelf<Facts> = {},
): Promise<Stored<Facts>> {
  const kept = lookUp(key, shelf);
  if (kept) return kept;
  const store = storeOf(shelf);
  const entry = join(store, nameFor(key));
  let folder: string | undefined;
  async function keep(): Promise<Stored<Facts>> {
    folder = mkdtempSync(`${entry}-`);
    const made = surveyed(folder, await make(folder));
    replaceFile(
      `${entry}.json`,
      JSON.stringify({ name: basename(folder), facts: made.facts, seal: made.seal }),
    );
    trim(store);
    return made;
  }
  makeFolder(store);
  try {
    if (shelf.cacheFolder !== undefined) return await keep();
    return await withLock(entry, shelf, async () => lookUp(key, shelf) ?? keep());
  } catch (error) {
    const { bavail, bsize } = statfsSync(store);
    if (folder !== undefined) remove(folder);
    throw bavail * bsize < LEAST_ROOM ? fullDisk(store) : error;
  }
}

/** Like `stored`, for the many small values under one key that would each cost more to lock than to make. */
export async function recalled<Value>(
  key: unknown,
  name: string,
  make: () => Promise<Value>,
  isFailure: (value: Value) => boolean = () => false,
): Promise<Value> {
  const path = join(storeOf({}), nameFor(key), sha256([name]));
  try {
    touch(dirname(path));
    const [seal, value] = JSON.parse(readFileSync(path, "utf8")) as [string, Value];
    if (seal === nameFor(value)) return value;
  } catch {
    // It is missing or damaged.
  }
  const value = await make();
  if (!isFailure(value)) replaceFile(path, JSON.stringify([nameFor(value), value]));
  trim(storeOf({}));
  return value;
}
