import { CHUNK_BYTES, textOf, type ByteSource } from "../files/byte-source.ts";

export const END = -1;
export const LF = 10;
export const CR = 13;
export const SPACE = 32;

export function isBlank(byte: number): boolean {
  return byte === SPACE || (byte >= 9 && byte <= CR);
}

/** Random access to a source of any size through one chunk of memory. */
export class ByteWindow {
  readonly source: ByteSource;
  private readonly buffer: Buffer;
  private start = 0;
  private length = 0;

  constructor(source: ByteSource) {
    this.source = source;
    this.buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, source.size));
  }

  /** The byte at `offset`, or END outside the source. */
  at(offset: number): number {
    const index = offset - this.start;
    return index >= 0 && index < this.length ? this.buffer[index] : this.load(offset);
  }

  /** The first offset from `offset` on that is not whitespace. */
  skipBlanks(offset: number): number {
    while (isBlank(this.at(offset))) offset++;
    return offset;
  }

  /** Where the token that holds `offset` ends. */
  tokenEnd(offset: number): number {
    while (this.at(offset) !== END && !isBlank(this.at(offset))) offset++;
    return offset;
  }

  text(from: number, to: number): string {
    const inWindow = from >= this.start && to <= this.start + this.length;
    if (inWindow) return this.buffer.toString("utf8", from - this.start, to - this.start);
    return textOf(this.source, from, to);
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
