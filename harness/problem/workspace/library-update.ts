// Brings a workspace's problems/lib up to this release without breaking anything in it.
//
// A file is ours to replace if it is still what tsjudge wrote, which a record of hashes in lib/ tells. Any other
// is the user's, and nothing is known about it, so one of ours that would import it is neither added nor changed.
import { lstatSync, readFileSync, realpathSync } from "node:fs";
import { join, posix } from "node:path";
import { folded, naturalOrder } from "../../base/core/names.ts";
import { isFile, isFolder, replaceFile } from "../../base/files/disk.ts";
import { sha256 } from "../../base/files/hash.ts";
import { jsonText, readJson } from "../../base/files/json.ts";
import { packageFile } from "../../base/files/paths.ts";
import { filesBelow } from "./walk.ts";

/** Each list holds absolute paths. */
export interface LibraryUpdate {
  updated: string[];
  added: string[];
  /** Files that the user has edited or written. */
  kept: string[];
  /** Ours that were not updated or added, because they depend on a kept file. */
  withheld: string[];
  /** The later release that wrote the library, which was therefore left. */
  newer?: string;
}

interface LibraryRecord {
  version: string;
  hashes: Record<string, string>;
}

const RECORD = ".shipped.json";
/** Only our own files are read with this, and the formatter gives their imports one form. */
const IMPORTED = /^(?:import|export|\}).* from "(\.[^"]+)";/gm;

/** The first release left no record. */
const FIRST_RELEASE: LibraryRecord["hashes"] = {
  "distinct-sort.ts": "12f48f3878a7e6a1f16c",
  "hanoi.ts": "425a7e9624696a4477d3",
  "inversions.ts": "5a580a02f2685b8be49c",
  "merge-sort.ts": "8f8e7547ec11cbde8f5a",
  "order.ts": "eb2dd810c80fe10b2cb2",
  "pieces.ts": "3b5f3a94e82d9077a39b",
  "quicksort.ts": "8212ee6e0c5db655020c",
  "radix-sort.ts": "5dd83f5a0d44e43c49cf",
  "reader.ts": "c34e4c2f2aed07210bd2",
  "select.ts": "8443f53650252515b798",
  "writer.ts": "d3ba12a0fb29bf770bd1",
};

/** Alike for any line endings, with or without a BOM. */
function hashOf(path: string): string {
  return sha256([readFileSync(path, "utf8").replaceAll("\r\n", "\n").trim()]).slice(0, 20);
}

/** A record that is missing or damaged only makes more files count as the user's. */
function readRecord(path: string): LibraryRecord {
  try {
    const { version, hashes } = readJson(path) as LibraryRecord;
    return { version: version.trim(), hashes: { ...hashes } };
  } catch {
    return { version: "", hashes: {} };
  }
}

/** What an import without an extension, or a disk that ignores case, could take for the same module. */
function moduleName(path: string): string {
  return folded(path).replace(/(\/index)?\.([cm]?[jt]sx?|json)$/, "");
}

/** It also makes the folder, in a workspace that has none. `release` is the root of a tsjudge package. */
export function updateLibrary(problemsFolder: string, release: string = packageFile()): LibraryUpdate {
  const [from, to] = [join(release, "problems", "lib"), join(problemsFolder, "lib")];
  const { version } = readJson(join(release, "package.json")) as { version: string };
  const { version: installed, hashes } = readRecord(join(to, RECORD));
  const result: LibraryUpdate = { updated: [], added: [], kept: [], withheld: [] };
  if (isFolder(to) && realpathSync(to) === realpathSync(from)) return result;
  // An older tsjudge would take away functions that solutions already use.
  if (naturalOrder(installed, version) > 0) return { ...result, newer: installed };
  const present = filesBelow(to);
  const outcomes = new Map<string, boolean>();

  /** The path of whatever the user has that writing `name` would replace or hide. */
  function usersFileAt(name: string, old: string | undefined): string | undefined {
    const path = join(to, name);
    const isOurs =
      old && !lstatSync(path).isSymbolicLink() && [hashes[name], FIRST_RELEASE[name]].includes(old);
    if (old !== undefined || isFolder(path)) return isOurs ? undefined : path;
    const inTheWay = present.find(
      (each) => moduleName(each) === moduleName(name) || name.startsWith(`${folded(each)}/`),
    );
    return inTheWay && join(to, inTheWay);
  }

  /** Returns whether the workspace now has this release's `name`. What that imports is written before it. */
  function install(name: string): boolean {
    if (outcomes.has(name)) return outcomes.get(name)!;
    const [path, text] = [join(to, name), readFileSync(join(from, name), "utf8")];
    const shipped = hashOf(join(from, name));
    const old = present.includes(name) && isFile(path) ? hashOf(path) : undefined;
    const imports = Array.from(text.matchAll(IMPORTED), ([, route]) =>
      posix.join(posix.dirname(name), route),
    );
    const usersFile = old === shipped ? undefined : usersFileAt(name, old);
    outcomes.set(name, usersFile === undefined);
    if (usersFile !== undefined) result.kept = [...new Set([...result.kept, usersFile])];
    else if (old === shipped) hashes[name] = shipped;
    else if (imports.every(install)) {
      replaceFile(path, text);
      hashes[name] = shipped;
      result[old === undefined ? "added" : "updated"].push(path);
    } else {
      outcomes.set(name, false);
      result.withheld.push(path);
    }
    return outcomes.get(name)!;
  }

  for (const name of filesBelow(from).toSorted(naturalOrder))
    if (/(?<!\.test)\.ts$/.test(name)) install(name);
  replaceFile(join(to, RECORD), jsonText({ version, hashes }));
  return result;
}
