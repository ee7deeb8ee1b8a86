// From a byte offset to what a person needs: line, column and the lines around.
import { isAscii } from "node:buffer";
import type { Excerpt, Position } from "../../base/core/verdict.ts";
import { chunksOf } from "../../base/files/byte-source.ts";
import { END, LF, type ByteWindow } from "./window.ts";

const NEIGHBOURS = 2;
const BYTES_BEFORE = 36;
const BYTES_SHOWN = 72;

function isContinuation(byte: number): boolean {
  return byte >= 0x80 && byte < 0xc0;
}

function characterStart(text: ByteWindow, offset: number): number {
  for (let steps = 0; steps < 3 && offset > 0 && isContinuation(text.at(offset)); steps++) offset--;
  return offset;
}

/** Four bytes at a time: this is the only pass over a long output that is not native code. */
function countLineFeeds(chunk: Buffer): number {
  const words = new DataView(chunk.buffer, chunk.byteOffset, chunk.length);
  let count = 0;
  let index = 0;
  for (; index + 4 <= chunk.length; index += 4) {
    const zeroAtLf = words.getInt32(index, true) ^ 0x0a0a0a0a;
    const flags = ~(((zeroAtLf & 0x7f7f7f7f) + 0x7f7f7f7f) | zeroAtLf | 0x7f7f7f7f);
    count += Math.imul(flags >>> 7, 0x01010101) >>> 24;
  }
  for (; index < chunk.length; index++) if (chunk[index] === LF) count++;
  return count;
}

export function positionOf(text: ByteWindow, offset: number): Position {
  const start = text.lineStart(offset);
  let line = 1;
  for (const chunk of chunksOf(text.source, start)) line += countLineFeeds(chunk);
  let column = 1;
  for (const chunk of chunksOf(text.source, characterStart(text, offset), start))
    column += isAscii(chunk)
      ? chunk.length
      : chunk.reduce((count, byte) => count + Number(!isContinuation(byte)), 0);
  return { line, column };
}

export function excerptAt(text: ByteWindow, offset: number, line: number): Excerpt {
  const place = characterStart(text, offset);
  const focusStart = text.lineStart(place);
  const skipped = Math.max(0, place - focusStart - BYTES_BEFORE);
  const slice = (start: number, end: number): string => {
    const from = characterStart(text, Math.min(end, start + skipped));
    const to = end - from > BYTES_SHOWN ? characterStart(text, from + BYTES_SHOWN) : end;
    return (from > start ? "…" : "") + text.text(from, to) + (to < end ? "…" : "");
  };

  let start = focusStart;
  let at = 0;
  for (; at < NEIGHBOURS && start > 0; at++) start = text.lineStart(start - 1);
  const lines: Excerpt["lines"] = [];
  while (lines.length <= at + NEIGHBOURS && text.at(start) !== END) {
    const end = text.lineEnd(start);
    lines.push({ number: line - at + lines.length, text: slice(start, end).replace(/\r$/, "") });
    start = end + 1;
  }
  return { lines, at, before: slice(focusStart, place) };
}
