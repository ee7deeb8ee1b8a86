import { join } from "node:path";
import { filesBelow } from "../workspace/walk.ts";
import { isFile, statOf } from "../files/disk.ts";
import type { TestSet } from "./test-set.ts";

/** Links to files are followed, because Kattis packages share tests between groups that way. */
export function openFolder(folder: string): TestSet {
  const names = filesBelow(folder);
  const readable = new Set(names.filter((name) => isFile(join(folder, name))));
  return {
    sizes: new Map(Array.from(readable, (name) => [name, statOf(join(folder, name))!.size])),
    links: names.filter((name) => !readable.has(name)),
    locate: async (name) => join(folder, name),
    close: () => undefined,
  };
}
