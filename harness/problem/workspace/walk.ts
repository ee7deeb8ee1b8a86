import { readdirSync, type Dirent } from "node:fs";
import { join } from "node:path";
import { Fault } from "../../base/core/fault.ts";
import { counted } from "../../base/core/units.ts";
import { chunksOf } from "../../base/files/byte-source.ts";
import { createFile, isFolder, withFile } from "../../base/files/disk.ts";
import { shown } from "../../base/files/paths.ts";
import { isJunk } from "./pairing.ts";

export const MOST_ENTRIES = 100_000;

/** Everything but folders and junk below `root`, as paths with forward slashes. Links are listed, not followed. */
export function filesBelow(root: string, onUnreadable?: (folder: string, error: unknown) => void): string[] {
  const files: string[] = [];
  let entries = 0;
  function entriesOf(folder: string): Dirent[] {
    try {
      return readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      if (!onUnreadable) throw error;
      onUnreadable(folder, error);
      return [];
    }
  }
  function visit(prefix: string): void {
    for (const entry of entriesOf(join(root, prefix))) {
      if (++entries > MOST_ENTRIES)
        throw new Fault(
          `${shown(root)} holds more than ${counted(MOST_ENTRIES, "file")}, which is the limit.`,
        );
      if (isJunk(entry.name)) continue;
      if (entry.isDirectory()) visit(`${prefix}${entry.name}/`);
      else files.push(prefix + entry.name);
    }
  }
  if (isFolder(root)) visit("");
  return files;
}

/** Copies the files that `to` lacks and returns their paths. */
export function copyMissing(
  from: string,
  to: string,
  wanted: (path: string) => boolean = () => true,
): string[] {
  return filesBelow(from)
    .filter((path) => !path.endsWith(".test.ts") && wanted(path))
    .filter((path) => withFile(join(from, path), (source) => createFile(join(to, path), chunksOf(source))))
    .map((path) => join(to, path));
}
