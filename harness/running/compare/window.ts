import { CHUNK_BYTES, textOf, type ByteSource } from "../../base/files/byte-source.ts";

export const END = -1;
export const LF = 10;
export const CR = 13;
export const SPACE = 32;

export function isBlank(byte: number): boolean {
  return byte === SPACE || (byte >= 9 && byte <= CR);
}

/** Random access to a source of any size through one chunk of memory. */
export class ByteWindow {
  private readonly buffer: Buffer;
  private start = 0;
  private length = 0;

  constructor(readonly source: ByteSource) {
    this.buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, source.size));
  }

  /** The byte at `offset`, or END outside the source. */
  at(offset: number): number {
    const index = offset - this.start;
    return index >= 0 && index < this.length ? this.buffer[index] : this.load(offset);
  }

  isInToken(offset: number): boolean {
    const byte = this.at(offset);
    return byte !== END && !isBlank(byte);
  }

  /** The first offset from `offset` on that is not whitespace. */
  skipBlanks(offset: number): number {
    return this.pass(offset, 1, true);
  }

  /** Where the token that holds `offset` ends. */
  tokenEnd(offset: number): number {
    return this.pass(offset, 1, false);
  }

  /** Where the whitespace that ends at `offset` starts. */
  blanksStart(offset: number): number {
    return this.pass(offset - 1, -1, true) + 1;
  }

  /** Where the part of a token that ends at `offset` starts. */
  tokenStart(offset: number): number {
    return this.pass(offset - 1, -1, false) + 1;
  }

  lineStart(offset: number): number {
    for (; this.at(offset - 1) !== END; offset = this.start) {
      const index = this.buffer.lastIndexOf(LF, offset - 1 - this.start);
      if (index >= 0) return this.start + index + 1;
    }
    return offset;
  }

  lineEnd(offset: number): number {
    for (; this.at(offset) !== END; offset = this.start + this.length) {
      const index = this.buffer.subarray(0, this.length).indexOf(LF, offset - this.start);
      if (index >= 0) return this.start + index;
    }
    return offset;
  }

  text(from: number, to: number): string {
    const inWindow = from >= this.start && to <= this.start + this.length;
    if (inWindow) return this.buffer.toString("utf8", from - this.start, to - this.start);
    return textOf(this.source, from, to);
  }

  /** Steps over whitespace, or over anything else, a whole chunk in one tight loop. */
  private pass(offset: number, step: 1 | -1, blanks: boolean): number {
    while (this.at(offset) !== END) {
      const { buffer, length, start } = this;
      let index = offset - start;
      while (index >= 0 && index < length && isBlank(buffer[index]) === blanks) index += step;
      offset = start + index;
      if (index >= 0 && index < length) break;
    }
    return offset;
  }

  private load(offset: number): number {
    if (offset < 0 || offset >= this.source.size) return END;
    // Keeping some bytes behind lets a scan look back without reloading at each step.
    this.start = Math.max(0, offset - (this.buffer.length >> 2));
    this.length = this.source.read(this.buffer, this.start).length;
    return offset - this.start < this.length ? this.buffer[offset - this.start] : END;
  }
}

/** The same place in both texts, as byte offsets. */
export interface Offsets {
  output: number;
  answer: number;
}
