// Whatever must not outlive the command is registered here, so that Ctrl-C and crashes tidy up too.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, rmdirSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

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

function removeFolder(folder: string): void {
  try {
    // The usual few plain files go three times as fast this way, and every case has a folder.
    for (const name of readdirSync(folder)) unlinkSync(join(folder, name));
    rmdirSync(folder);
  } catch {
    // Windows holds a killed process's files for a moment.
    rmSync(folder, { recursive: true, force: true, maxRetries: 10, retryDelay: 30 });
  }
}

export async function withScratch<T>(use: (folder: string) => Promise<T> | T, parent?: string): Promise<T> {
  if (parent) mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent ?? tmpdir(), SCRATCH_PREFIX));
  const remove = deferCleanUp(() => removeFolder(folder));
  try {
    return await use(folder);
  } finally {
    remove();
  }
}
