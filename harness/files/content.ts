import { writeFileSync } from "node:fs";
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

/** Where the content is on disk, after writing it to `spare` if it was not. */
export function contentPath(content: Content, spare: string): string {
  if ("path" in content) return content.path;
  writeFileSync(spare, content.text);
  return spare;
}
