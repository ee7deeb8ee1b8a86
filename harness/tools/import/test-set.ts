import { existsSync, lstatSync, readlinkSync } from "node:fs";
import { join, posix } from "node:path";
import { Fault } from "../../base/core/fault.ts";
import { MB, byteSize, counted } from "../../base/core/units.ts";
import { statOf } from "../../base/files/disk.ts";
import { shown, slashed } from "../../base/files/paths.ts";
import { filesBelow, MOST_ENTRIES } from "../../problem/workspace/walk.ts";

/** A folder or zip of files. Its names are labels only, and never become paths on disk. */
export interface TestSet {
  /** For messages. */
  label: string;
  /** Absent for a zip. */
  folder?: string;
  /** With forward slashes, and without junk. */
  sizes: Map<string, number>;
  /** Links that lead to nothing in the set. */
  links: string[];
  /** Where the entry's bytes can be read, after unpacking them if need be. */
  locate(name: string): Promise<string>;
  close(): void;
}

const LARGEST_FILE = 1024 * MB;
export const LARGEST_SET = 4096 * MB;

export function checkSizes({ label, sizes: all }: TestSet, names: string[]): void {
  const sizes = names.map((name) => all.get(name)!);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (total > LARGEST_SET)
    throw new Fault(
      `${label} holds ${byteSize(total)} of tests; the limit is ${byteSize(LARGEST_SET)}. Import it in parts.`,
    );
  if (sizes.some((size) => size > LARGEST_FILE))
    throw new Fault(`${label} holds a file over the limit of ${byteSize(LARGEST_FILE)}.`);
}

/** Like `locate`, for a file that will be read whole. */
export function locateSmall(set: TestSet, name: string, largest: number): Promise<string> {
  if (set.sizes.get(name)! <= largest) return set.locate(name);
  throw new Fault(`${name} in ${set.label} is over ${byteSize(largest)}, the limit for such a file.`);
}

export function namesLike(set: TestSet, pattern: RegExp): string[] {
  return [...set.sizes.keys()].filter((name) => pattern.test(name));
}

/** The part of the set below `prefix`, which is empty or ends with a slash. */
export function below(set: TestSet, prefix: string): TestSet {
  const cut = (name: string): string => name.slice(prefix.length);
  const isBelow = (name: string): boolean => name.startsWith(prefix);
  return {
    ...set,
    sizes: new Map([...set.sizes].filter(([name]) => isBelow(name)).map(([name, size]) => [cut(name), size])),
    links: set.links.filter(isBelow).map(cut),
    locate: (name) => set.locate(prefix + name),
  };
}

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

const LONGEST_CHAIN = 8;
const MOST_FOLDER_LINKS = 1000;

/**
 * Kattis packages share tests and headers through symbolic links, to files and to folders.
 * Adds to `files` what the links lead to, and returns the links that lead to nothing in it.
 * `links` holds each link's target as it is written. A link within a linked folder leads to files only.
 */
export function followLinks<File>(
  label: string,
  files: Map<string, File>,
  links: Map<string, string>,
): string[] {
  function destination(name: string): string {
    for (let step = 0; step < LONGEST_CHAIN && links.has(name); step++) {
      const target = links.get(name)!;
      name = posix.isAbsolute(target) ? target : posix.join(posix.dirname(name), target).replace(/\/$/, "");
    }
    return name;
  }

  const others: string[] = [];
  for (const name of links.keys()) {
    const file = files.get(destination(name));
    if (file === undefined) others.push(name);
    else files.set(name, file);
  }
  if (others.length > MOST_FOLDER_LINKS)
    throw new Fault(`${label} holds over ${counted(MOST_FOLDER_LINKS, "link")} that lead to no file.`);

  const real = [...files];
  return others.filter((name) => {
    const folder = `${destination(name)}/`;
    const inside = name.startsWith(folder) ? [] : real.filter(([path]) => path.startsWith(folder));
    for (const [path, file] of inside) files.set(`${name}/${path.slice(folder.length)}`, file);
    if (files.size > MOST_ENTRIES)
      throw new Fault(`${label} links to more than ${counted(MOST_ENTRIES, "file")}, which is the limit.`);
    return inside.length === 0;
  });
}
