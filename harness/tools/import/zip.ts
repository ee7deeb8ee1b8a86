import { isUtf8 } from "node:buffer";
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import { openPromise, type Entry, type ZipFile } from "yauzl";
import { Fault, messageOf } from "../../base/core/fault.ts";
import { byteSize, counted } from "../../base/core/units.ts";
import { statOf } from "../../base/files/disk.ts";
import { shown } from "../../base/files/paths.ts";
import { isJunk } from "../../problem/workspace/pairing.ts";
import { MOST_ENTRIES } from "../../problem/workspace/walk.ts";
import { followLinks, LARGEST_SET, type TestSet } from "./test-set.ts";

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
