// Loading node:crypto takes a sixth as long as starting Node, so judging small files does without it.
import { chunksOf } from "./byte-source.ts";
import { withFile } from "./disk.ts";

const LARGEST_VERBATIM = 1 << 16;

export function sha256(chunks: Iterable<string | Buffer>): string {
  const hash = (require("node:crypto") as typeof import("node:crypto")).createHash("sha256");
  for (const chunk of chunks) hash.update(chunk);
  return hash.digest("hex");
}

export function hashOfFile(path: string): string {
  return withFile(path, (source) => sha256(chunksOf(source)));
}

/** Equal only for equal bytes. A small file is its own fingerprint. */
export function fingerprint(bytes: Buffer): string {
  return bytes.length <= LARGEST_VERBATIM ? `=${bytes.toString("base64")}` : sha256([bytes]);
}

/** A folder name for a few short values: their 64-bit FNV-1a hash. */
export function nameFor(...values: unknown[]): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(JSON.stringify(values)))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}
