import { existsSync } from "node:fs";
import { join } from "node:path";
import { Fault } from "../../base/core/fault.ts";
import { MB, byteSize } from "../../base/core/units.ts";
import { readText } from "../../base/files/clean-text.ts";
import { statOf } from "../../base/files/disk.ts";
import { conforming, parseYaml } from "../../base/files/manifest.ts";
import { shown } from "../../base/files/paths.ts";
import { filesBelow } from "../../problem/workspace/walk.ts";

/** A folder or zip of files. Its names are labels only, and never become paths on disk. */
export interface TestSet {
  /** For messages. */
  label: string;
  /** Absent for a zip. */
  folder?: string;
  /** With forward slashes, and without junk. */
  sizes: Map<string, number>;
  /** Links that lead to no file. */
  links: string[];
  /** Where the entry's bytes can be read, after unpacking them if need be. */
  locate(name: string): Promise<string>;
  close(): void;
}

const LARGEST_FILE = 1024 * MB;
export const LARGEST_SET = 4096 * MB;

export function openFolder(folder: string): TestSet {
  const sizes = new Map<string, number>();
  const links: string[] = [];
  for (const name of filesBelow(folder)) {
    // A link that leads round in a circle cannot be looked at.
    const stats = existsSync(join(folder, name)) ? statOf(join(folder, name)) : undefined;
    if (stats?.isFile()) sizes.set(name, stats.size);
    else links.push(name);
  }
  const locate = async (name: string): Promise<string> => join(folder, name);
  return { label: shown(folder), folder, sizes, links, locate, close: () => undefined };
}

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

import type * as v from "valibot";

export async function textIn(set: TestSet, name: string): Promise<string> {
  return readText(await locateSmall(set, name, MB), `${name} in ${set.label}`);
}

export function typed<T>(set: TestSet, name: string, schema: v.GenericSchema<unknown, T>, data: unknown): T {
  return conforming(`${name} in ${set.label}`, schema, data);
}

export async function readYaml<T>(
  set: TestSet,
  name: string,
  schema: v.GenericSchema<unknown, T>,
): Promise<T> {
  return parseYaml(`${name} in ${set.label}`, schema, await textIn(set, name));
}
