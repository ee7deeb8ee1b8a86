import { createHash } from "node:crypto";
import { chunksOf } from "./byte-source.ts";
import { isFile, withFile } from "./disk.ts";

export function sha256(chunks: Iterable<string | Buffer>): string {
  const hash = createHash("sha256");
  for (const chunk of chunks) hash.update(chunk);
  return hash.digest("hex");
}

export function hashOfFile(path: string): string {
  return withFile(path, (source) => sha256(chunksOf(source)));
}

/** A file that does not exist has a fingerprint too, since a build can rest on its absence. */
export function fingerprintOf(path: string): string {
  return isFile(path) ? hashOfFile(path) : "absent";
}

/** A file name for a few short values. */
export function nameFor(...values: unknown[]): string {
  return sha256([JSON.stringify(values)]).slice(0, 20);
}
