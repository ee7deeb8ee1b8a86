/** What the simulator lends to a context. Only strings and numbers come back, so no state can cross. */
export interface Host {
  /** The UTF-8 bytes of a text, one per character. */
  encode(text: string): string;
  decode(bytes: Uint8Array): string;
  format(values: unknown[]): string;
}

export type GuestBuffer = Uint8Array & { toString(encoding?: string, from?: number, to?: number): string };

export interface GuestBufferClass {
  from(data: string | ArrayLike<number>, encoding?: string): GuestBuffer;
}

function checkEncoding(encoding: unknown = "utf8"): void {
  if (typeof encoding !== "string" || !/^(utf-?8|ascii)$/i.test(encoding)) throw new Error("not simulated");
}

/** The part of Buffer that solutions use. Node's own class would be shared by every run. */
export function guestBufferClass(host: Host): GuestBufferClass {
  class Buffer extends Uint8Array {
    override toString(encoding?: string, from?: number, to?: number): string {
      checkEncoding(encoding);
      return host.decode(this.subarray(from, to));
    }

    override slice(from?: number, to?: number): Uint8Array<ArrayBuffer> {
      return this.subarray(from, to);
    }

    write(text: string, offset = 0, encoding?: string): number {
      checkEncoding(encoding);
      const bytes = from(text);
      this.set(bytes, offset);
      return bytes.length;
    }
  }

  function from(data: string | ArrayLike<number>, encoding?: string): Buffer {
    checkEncoding(encoding);
    if (typeof data !== "string") return new Buffer(data);
    const bytes = host.encode(data);
    return new Buffer(bytes.length).map((_, index) => bytes.charCodeAt(index)) as Buffer;
  }

  function concat(
    parts: Uint8Array[],
    length: number = parts.reduce((sum, part) => sum + part.length, 0),
  ): Buffer {
    const whole = new Buffer(length);
    parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
    return whole;
  }

  const alloc = (size: number, fill = 0): Buffer =>
    fill === 0 ? new Buffer(size) : new Buffer(size).fill(fill);
  return Object.assign(Buffer, { from, concat, alloc, allocUnsafe: alloc, allocUnsafeSlow: alloc });
}
