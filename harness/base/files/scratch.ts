// Whatever must not outlive the command is registered here, so that Ctrl-C and crashes tidy up too.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fullDisk, isFullDisk, makeFolder, remove } from "./disk.ts";

const pending = new Set<() => void>();

process.on("exit", () => {
  // Newest first: a process goes before the folder that it runs in.
  for (const cleanUp of [...pending].toReversed()) cleanUp();
});

/** Returns a function that runs `cleanUp` now. If nobody calls it, the exit does. */
export function deferCleanUp(cleanUp: () => void): () => void {
  pending.add(cleanUp);
  return () => {
    if (pending.delete(cleanUp)) cleanUp();
  };
}

export const SCRATCH_PREFIX = `tsjudge-${process.pid}-`;

const SPARE_ROOM = Buffer.alloc(16_384, 1);
let timesFull = 0;

function tryRoom(folder: string): void {
  try {
    writeFileSync(join(folder, ".room"), SPARE_ROOM, { flag: "a" });
  } catch (error) {
    if (isFullDisk(error)) timesFull++;
  }
}

/**
 * Most programs ignore a failed write, so a full disk cuts their output in silence. The function that this
 * returns throws if the disk has been full since, even if a neighbour's folder has made room again.
 */
export function watchRoom(folder: string): () => void {
  const before = timesFull;
  return () => {
    tryRoom(folder);
    if (timesFull > before) throw fullDisk(dirname(folder));
  };
}

export async function withScratch<T>(
  use: (folder: string) => Promise<T> | T,
  parent: string = tmpdir(),
): Promise<T> {
  let tidy: (() => void) | undefined;
  try {
    makeFolder(parent);
    const folder = mkdtempSync(join(parent, SCRATCH_PREFIX));
    tidy = deferCleanUp(() => {
      tryRoom(folder);
      remove(folder);
    });
    return await use(folder);
  } catch (error) {
    throw isFullDisk(error) ? fullDisk(parent) : error;
  } finally {
    tidy?.();
  }
}
