import { existsSync, lstatSync, readlinkSync, createWriteStream } from "node:fs";
import { join, posix } from "node:path";
import { Fault, messageOf } from "../../base/core/fault.ts";
import { MB, byteSize, counted } from "../../base/core/units.ts";
import { statOf } from "../../base/files/disk.ts";
import { shown, slashed } from "../../base/files/paths.ts";
import { filesBelow, MOST_ENTRIES } from "../../problem/workspace/walk.ts";
import { isUtf8 } from "node:buffer";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import { openPromise, type Entry, type ZipFile } from "yauzl";
import { isJunk } from "../../problem/workspace/pairing.ts";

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

const SYMBOLIC_LINK = 0o12;
const LONGEST_LINK = 4096;

/** Korean Windows writes names in CP949, and macOS writes UTF-8 without saying so. */
function nameOf({ fileNameRaw }: Entry): string {
  return new TextDecoder(isUtf8(fileNameRaw) ? "utf-8" : "euc-kr").decode(fileNameRaw).replaceAll("\\", "/");
}

async function unpack(zip: ZipFile, entry: Entry, path: string): Promise<void> {
  if (entry.isEncrypted()) throw new Error("it has a password; unpack it first");
  let checksum = 0;
  async function* summed(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  }
  // yauzl stops a stream that passes its declared size, so the sizes checked up front hold.
  await pipeline(await zip.openReadStreamPromise(entry), summed, createWriteStream(path));
  if (checksum !== entry.crc32) throw new Error("its checksum is wrong; download it again");
}

/** Entries are unpacked into `scratch`, each once, as they are asked for. */
export async function openZip(path: string, scratch: string): Promise<TestSet> {
  const refuse =
    (what: string) =>
    (error: unknown): never => {
      throw error instanceof Fault ? error : new Fault(`${shown(path)} ${what}: ${messageOf(error)}`);
    };
  if (statOf(path)!.size > LARGEST_SET)
    throw new Fault(`${shown(path)} is over the limit of ${byteSize(LARGEST_SET)}.`);
  const zip = await openPromise(path, { autoClose: false, decodeStrings: false }).catch(
    refuse("is neither a folder nor a readable zip"),
  );

  const entries = new Map<string, Entry>();
  const links = new Map<string, string>();
  async function list(): Promise<string[]> {
    if (zip.entryCount > MOST_ENTRIES)
      throw new Fault(`${shown(path)} holds more than ${counted(MOST_ENTRIES, "file")}, which is the limit.`);
    for await (const entry of zip.eachEntry()) {
      const name = nameOf(entry);
      if (name.endsWith("/") || isJunk(name)) continue;
      if (entries.has(name)) throw new Error(`it holds ${name} twice`);
      if (entry.externalFileAttributes >>> 28 !== SYMBOLIC_LINK) entries.set(name, entry);
      else if (entry.uncompressedSize > LONGEST_LINK) throw new Error(`the link ${name} is too long`);
      else links.set(name, await text(await zip.openReadStreamPromise(entry)));
    }
    return followLinks(shown(path), entries, links);
  }
  const broken = await list().catch((error: unknown) => {
    zip.close();
    return refuse("cannot be read")(error);
  });

  const unpacked = new Map<Entry, string>();
  return {
    label: shown(path),
    sizes: new Map(Array.from(entries, ([name, entry]) => [name, entry.uncompressedSize])),
    links: broken,
    async locate(name) {
      const entry = entries.get(name)!;
      const file = unpacked.get(entry) ?? join(scratch, String(unpacked.size));
      if (!unpacked.has(entry)) await unpack(zip, entry, file).catch(refuse(`cannot be unpacked at ${name}`));
      unpacked.set(entry, file);
      return file;
    },
    close: () => zip.close(),
  };
}
