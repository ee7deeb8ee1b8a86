// Text as people save it (BOM, UTF-16, CRLF, no last newline) becomes the text that a judge would hold.
import { isAscii } from "node:buffer";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { Fault, codeOf } from "../core/fault.ts";
import { chunksOf, type ByteSource } from "./byte-source.ts";
import { shown } from "./paths.ts";
import { withFile, statOf } from "./disk.ts";
import { readFileSync } from "node:fs";
import { MB } from "../core/units.ts";
import { sha256 } from "./hash.ts";

/** Most files need no cleaning, and this is far cheaper than decoding them. */
export function isClean(source: ByteSource): boolean {
  let lastByte = 10;
  for (const chunk of chunksOf(source)) {
    if (!isAscii(chunk) || chunk.includes(13) || chunk.includes(0)) return false;
    lastByte = chunk[chunk.length - 1];
  }
  return lastByte === 10;
}

function* decodedChunks(source: ByteSource, name: string): Generator<string> {
  const decoder = new TextDecoder(getBOMEncoding(source.read(Buffer.alloc(3), 0)) ?? "utf-8", {
    fatal: true,
  });
  try {
    for (const chunk of chunksOf(source)) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  } catch (error) {
    if (codeOf(error) !== "ERR_ENCODING_INVALID_ENCODED_DATA") throw error;
    throw new Fault(`${name} is not UTF-8 text (is it CP949, or "ANSI"?). Save it as UTF-8.`);
  }
}

/** The clean text, in pieces. `name` is for messages. */
export function* cleanChunks(source: ByteSource, name: string): Generator<string> {
  let last = "\n";
  for (const chunk of decodedChunks(source, name)) {
    if (chunk === "") continue;
    if (chunk.includes("\0"))
      throw new Fault(`${name} holds NUL bytes (is it UTF-16 without a BOM?). Save it as UTF-8.`);
    const rest = last === "\r" && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    last = chunk.at(-1)!;
    yield rest.replace(/\r\n?/g, "\n");
  }
  if (last !== "\n" && last !== "\r") yield "\n";
}

/** Like `cleanChunks`, but hands on the bytes of a file that is already clean. */
export function cleanBytes(source: ByteSource, name: string): Iterable<string | Buffer> {
  return isClean(source) ? chunksOf(source) : cleanChunks(source, name);
}

export function cleanText(source: ByteSource, name: string): string {
  return Array.from(cleanBytes(source, name), String).join("");
}

export function readText(path: string, name: string = shown(path)): string {
  return withFile(path, (source) => cleanText(source, name));
}

const LARGEST_SOURCE_MB = 64;

export interface Source {
  bytes: Buffer;
  text: string;
  /** Of the very bytes that gave `text`, so that a save during a build cannot go unnoticed. */
  fingerprint: string;
}

/** Lenient, unlike a fixture: a comment in an old encoding does a program no harm. */
export function readSource(path: string): Source {
  if ((statOf(path)?.size ?? 0) > LARGEST_SOURCE_MB * MB)
    throw new Fault(`${shown(path)} is over ${LARGEST_SOURCE_MB} MB, the limit for a source file.`);
  const bytes = readFileSync(path);
  return { bytes, text: legacyHookDecode(bytes), fingerprint: sha256([bytes]) };
}

/** Code that the user imports but did not write. */
export function isLibraryFile(path: string): boolean {
  return /[\\/](problems[\\/]lib|node_modules)[\\/]/.test(path);
}

/** An exam allows no library, so a sentence that names ours is only for a program whose files include some of it. */
export function libraryTip(inputs: string[], sentence: string): string {
  return inputs.some((path) => /[\\/]problems[\\/]lib[\\/]/.test(path)) ? ` ${sentence}` : "";
}
