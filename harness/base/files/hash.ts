import { createHash } from "node:crypto";
import { chunksOf } from "./byte-source.ts";
import { withFile } from "./disk.ts";

export function sha256(chunks: Iterable<string | Buffer>): string {
  const hash = createHash("sha256");
  for (const chunk of chunks) hash.update(chunk);
  return hash.digest("hex");
}

export function hashOfFile(path: string): string {
  return withFile(path, (source) => sha256(chunksOf(source)));
}

/** A file name for a few short values. */
export function nameFor(...values: unknown[]): string {
  return sha256([JSON.stringify(values)]).slice(0, 20);
}
