// Brings a workspace's problems/lib up to this release without breaking anything in it.
//
// A file is ours to replace if it is still what tsjudge wrote, which a record of hashes in lib/ tells. Any other
// is the user's, and nothing is known about it. So where one of ours imports one of theirs:
// - if it did so before, solutions may rely on the edit, and ours stays at its old version too;
// - if not, it imports a copy of what we ship, such as heap.shipped.ts beside the user's heap.ts.
// Standard input and output can have only one buffer each, so reader.ts and writer.ts are never copied.
import type * as Esbuild from "esbuild";
import { lstatSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { folded, naturalOrder } from "../../base/core/names.ts";
import { isFile, isFolder, replaceFile } from "../../base/files/disk.ts";
import { sha256 } from "../../base/files/hash.ts";
import { jsonText, readJson } from "../../base/files/json.ts";
import { packageFile } from "../../base/files/package-files.ts";
import { filesBelow } from "./walk.ts";

/** Each list holds absolute paths. */
export interface LibraryUpdate {
  updated: string[];
  added: string[];
  /** Files that the user has edited or written. */
  kept: string[];
  /** Ours that were not updated or added, because they depend on a kept file. */
  withheld: string[];
}

interface LibraryRecord {
  version: string;
  hashes: Record<string, string>;
}

const RECORD = ".shipped.json";
const NEVER_COPIED = ["reader.ts", "writer.ts"];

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

const copyName = (path: string): string => path.replace(/\.ts$/, ".shipped.ts");

/** Alike for any line endings, with or without a BOM, and whichever imports have been pointed at copies. */
function hashOf(text: string): string {
  return sha256([text.replaceAll("\r\n", "\n").replaceAll('.shipped.ts"', '.ts"').trim()]).slice(0, 20);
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

/** Loaded when first needed, since most calls update no library. */
const buildSync: typeof Esbuild.buildSync = (options) =>
  (require("esbuild") as typeof Esbuild).buildSync(options);

/** The relative paths that one of our files imports, also for their types alone, which esbuild would drop. */
function importsOf(text: string): string[] {
  const { metafile } = buildSync({
    stdin: { contents: text.replaceAll("import type ", "import "), loader: "ts" },
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
    format: "esm",
    metafile: true,
    write: false,
  });
  const paths = Object.values(metafile.outputs)[0].imports.map(({ path }) => path);
  return [...new Set(paths)].filter((path) => path.startsWith("."));
}

/** Whether a file at `path` would find all that it imports. */
function builds(contents: string, path: string): boolean {
  try {
    const stdin = { contents, loader: "ts", resolveDir: dirname(path) } as const;
    buildSync({ stdin, bundle: true, packages: "external", format: "esm", write: false, logLevel: "silent" });
    return true;
  } catch {
    return false;
  }
}

class Installer {
  readonly result: LibraryUpdate = { updated: [], added: [], kept: [], withheld: [] };
  private readonly outcomes = new Map<string, boolean>();
  private readonly present: string[];

  constructor(
    private readonly from: string,
    private readonly to: string,
    private readonly hashes: LibraryRecord["hashes"],
  ) {
    this.present = filesBelow(to);
  }

  /** Returns whether `target` now holds this release's `source`. What it imports is written before it. */
  install(source: string, target: string = source): boolean {
    if (!this.outcomes.has(target)) this.outcomes.set(target, this.write(source, target));
    return this.outcomes.get(target)!;
  }

  private write(source: string, target: string): boolean {
    const shipped = readFileSync(join(this.from, source), "utf8");
    const path = join(this.to, target);
    const old = this.textOf(target);
    const usersFile = this.usersFileAt(target, [hashOf(shipped), this.hashes[target], FIRST_RELEASE[target]]);
    if (usersFile !== undefined) {
      if (!this.result.kept.includes(usersFile)) this.result.kept.push(usersFile);
      return false;
    }
    const text = this.withWorkingImports(source, shipped, old);
    if (text === undefined) {
      this.result.withheld.push(path);
      return false;
    }
    this.hashes[target] = hashOf(shipped);
    if (text.replaceAll("\r\n", "\n").trim() === old?.replaceAll("\r\n", "\n").trim()) return true;
    replaceFile(path, text);
    this.result[old === undefined ? "added" : "updated"].push(path);
    return true;
  }

  private textOf(name: string): string | undefined {
    const path = join(this.to, name);
    return this.present.includes(name) && isFile(path) ? readFileSync(path, "utf8") : undefined;
  }

  /** The path of whatever the user has that writing `target` would replace or hide. */
  private usersFileAt(target: string, ourHashes: string[]): string | undefined {
    const path = join(this.to, target);
    const text = this.textOf(target);
    if (text !== undefined) {
      const isOurs = lstatSync(path).isSymbolicLink()
        ? hashOf(text) === ourHashes[0]
        : ourHashes.includes(hashOf(text));
      return isOurs ? undefined : path;
    }
    const inTheWay = this.present.find(
      (name) => moduleName(name) === moduleName(target) || target.startsWith(`${folded(name)}/`),
    );
    return inTheWay === undefined ? (isFolder(path) ? path : undefined) : join(this.to, inTheWay);
  }

  private withWorkingImports(source: string, shipped: string, old: string | undefined): string | undefined {
    const isCurrent = old !== undefined && hashOf(old) === hashOf(shipped);
    let text = shipped;
    let usesTheirs = false;
    for (const specifier of importsOf(shipped)) {
      const imported = posix.join(posix.dirname(source), specifier);
      if (this.install(imported)) continue;
      if (old !== undefined && importsOf(old).includes(specifier)) {
        if (!isCurrent) return undefined;
      } else if (NEVER_COPIED.includes(imported)) {
        usesTheirs = true;
      } else {
        if (!this.install(imported, copyName(imported))) return undefined;
        text = text.replaceAll(`"${specifier}"`, `"${copyName(specifier)}"`);
      }
    }
    return usesTheirs && !builds(text, join(this.to, source)) ? undefined : text;
  }
}

/** It also makes the folder, in a workspace that has none. `release` is the root of a tsjudge package. */
export function updateLibrary(problemsFolder: string, release: string = packageFile()): LibraryUpdate {
  const [from, to] = [join(release, "problems", "lib"), join(problemsFolder, "lib")];
  const { version } = readJson(join(release, "package.json")) as { version: string };
  const record = readRecord(join(to, RECORD));
  const installer = new Installer(from, to, record.hashes);
  const isOurOwn = isFolder(to) && realpathSync(to) === realpathSync(from);
  // An older tsjudge would take away functions that solutions already use.
  if (isOurOwn || naturalOrder(record.version, version) > 0) return installer.result;
  for (const name of filesBelow(from).toSorted(naturalOrder))
    if (/(?<!\.test)\.ts$/.test(name)) installer.install(name);
  replaceFile(join(to, RECORD), jsonText({ version, hashes: record.hashes }));
  return installer.result;
}
