import { copyFileSync, writeFileSync } from "node:fs";
import { textOf, textSource, type ByteSource } from "./byte-source.ts";
import { withFile } from "./disk.ts";

/** A text on disk, as in `judge`, or in memory, as in `stress`. */
export type Content = { path: string } | { text: string };

export function withContent<T>(content: Content, use: (source: ByteSource) => T): T {
  return "path" in content ? withFile(content.path, use) : use(textSource(content.text));
}

export function contentText(content: Content, maxBytes?: number): string {
  return withContent(content, (source) => textOf(source, 0, maxBytes));
}

/** Programs are only ever handed copies, so that none can change a fixture or a cached case. Returns `path`. */
export function copyContent(content: Content, path: string): string {
  if ("path" in content) copyFileSync(content.path, path);
  else writeFileSync(path, content.text);
  return path;
}

export function sizeOf(content: Content): number {
  return withContent(content, ({ size }) => size);
}
