import { lacking, refuse } from "./guest-gaps.ts";

/** What the simulator lends to a context. Only primitives come back, so no state can cross. */
export interface Host {
  /** The bytes of a text, one per character. */
  encode(text: string, encoding?: string): string;
  fill(target: Uint8Array, bytes: string): void;
  decode(bytes: Uint8Array, encoding?: string, from?: number, to?: number): string;
  format(values: unknown[]): string;
  isNodeGlobal: (name: string) => boolean;
  isBufferMethod: (name: string) => boolean;
}

export type GuestBuffer = Uint8Array & { toString(encoding?: string): string };

/** The part of Buffer that solutions use. Node's own class would be shared by every run. */
export function guestBufferClass(host: Host): { from(data: unknown): GuestBuffer } {
  class Buffer extends lacking(Uint8Array) {
    override toString(encoding?: string, start?: number, end?: number): string {
      return host.decode(this, encoding, start, end);
    }

    write(text: string, offset = 0, ...rest: unknown[]): number {
      const bytes = typeof text === "string" && rest.length === 0 ? from(text) : refuse();
      if (!Number.isInteger(offset) || offset < 0 || offset + bytes.length > this.length) refuse();
      this.set(bytes, offset);
      return bytes.length;
    }
  }
  const subarray: unknown = Reflect.get(Uint8Array.prototype, "subarray");
  Object.assign(Buffer.prototype, { subarray, slice: subarray });
  Object.setPrototypeOf(Buffer.prototype, lacking(Object.create(Uint8Array.prototype), host.isBufferMethod));

  function from(data: unknown, encoding?: string): Buffer {
    if (data instanceof Uint8Array || Array.isArray(data)) return new Buffer(data);
    const bytes = host.encode(typeof data === "string" ? data : refuse(), encoding);
    const buffer = new Buffer(bytes.length);
    host.fill(buffer, bytes);
    return buffer;
  }

  const concat = (parts: unknown[], length?: number): Buffer =>
    length === undefined && Array.isArray(parts)
      ? from(parts.flatMap((part) => (part instanceof Uint8Array ? [...part] : refuse())))
      : refuse();
  const alloc = (size: number, fill = 0): Buffer =>
    Number.isInteger(size) && Number.isInteger(fill)
      ? (Uint8Array.prototype.fill.call(new Buffer(size), fill) as Buffer)
      : refuse();
  // Node's may hold anything, so a program must not get away with counting on zeros.
  const allocUnsafe = (size: number): Buffer => alloc(size, 0xa5);
  return Object.assign(Buffer, { from, concat, alloc, allocUnsafe, allocUnsafeSlow: allocUnsafe });
}
