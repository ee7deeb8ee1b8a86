// Whatever must not outlive the command is registered here, so that Ctrl-C and crashes tidy up too.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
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

export async function withScratch<T>(use: (folder: string) => Promise<T> | T, parent?: string): Promise<T> {
  if (parent) mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent ?? tmpdir(), SCRATCH_PREFIX));
  // Windows holds a killed process's files for a moment.
  const remove = deferCleanUp(() =>
    rmSync(folder, { recursive: true, force: true, maxRetries: 10, retryDelay: 30 }),
  );
  try {
    return await use(folder);
  } finally {
    remove();
  }
}
