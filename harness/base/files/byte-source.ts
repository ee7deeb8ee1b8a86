import { fstatSync, readSync } from "node:fs";

/** Bytes that can be read at any offset, so that a file and a buffer are compared by the same code. */
export interface ByteSource {
  size: number;
  /** Fills `target` from `offset` and returns the part that was filled. */
  read(target: Buffer, offset: number): Buffer;
}

export const CHUNK_BYTES = 1 << 16;

export function fileSource(descriptor: number): ByteSource {
  const { size } = fstatSync(descriptor);
  return {
    size,
    read(target, offset) {
      const wanted = Math.min(target.length, size - offset);
      let filled = 0;
      while (filled < wanted) {
        const count = readSync(descriptor, target, filled, wanted - filled, offset + filled);
        if (count === 0) break;
        filled += count;
      }
      return target.subarray(0, filled);
    },
  };
}

export function textSource(text: string | Buffer): ByteSource {
  const bytes = typeof text === "string" ? Buffer.from(text) : text;
  return {
    size: bytes.length,
    read: (target, offset) => target.subarray(0, bytes.copy(target, 0, Math.min(offset, bytes.length))),
  };
}

/** Each chunk is valid only until the next is asked for. */
export function* chunksOf(source: ByteSource, end: number = source.size, from = 0): Generator<Buffer> {
  const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, end));
  for (let offset = from; offset < end; offset += buffer.length) {
    yield source.read(buffer, offset).subarray(0, end - offset);
  }
}

export function textOf(source: ByteSource, from = 0, to: number = source.size): string {
  return source.read(Buffer.allocUnsafe(Math.max(0, Math.min(to, source.size) - from)), from).toString();
}
