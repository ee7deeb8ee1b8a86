import { existsSync, lstatSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { statOf } from "../../base/files/disk.ts";
import { shown, slashed } from "../../base/files/paths.ts";
import { filesBelow } from "../../problem/workspace/walk.ts";
import { followLinks } from "./links.ts";
import type { TestSet } from "./test-set.ts";

export function openFolder(folder: string): TestSet {
  const sizes = new Map<string, number>();
  const links = new Map<string, string>();
  for (const name of filesBelow(folder)) {
    const path = join(folder, name);
    const stats = lstatSync(path);
    if (stats.isFile()) sizes.set(name, stats.size);
    else if (stats.isSymbolicLink()) links.set(name, slashed(readlinkSync(path)));
  }
  const label = shown(folder);
  // On disk a link may also lead to a file outside, such as a header that a contest's problems share.
  const broken = followLinks(label, sizes, links).filter((name) => {
    const stats = existsSync(join(folder, name)) ? statOf(join(folder, name)) : undefined;
    if (stats?.isFile()) sizes.set(name, stats.size);
    return !sizes.has(name);
  });
  return {
    label,
    folder,
    sizes,
    links: broken,
    locate: async (name) => join(folder, name),
    close: () => undefined,
  };
}
