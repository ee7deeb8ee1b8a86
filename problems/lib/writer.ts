// Buffered standard output. It keeps its order beside console.log, and flushes itself at exit and before
// reader.ts waits for input.
import { writeSync } from "node:fs";

const CAPACITY = 1 << 16;
const pending = Buffer.allocUnsafeSlow(CAPACITY);
let used = 0;
// The first writes go out at once, so that a program that is killed in an endless loop has shown them.
let unbufferedWrites = 100;

function send(bytes: Uint8Array): void {
  for (let sent = 0; sent < bytes.length;) {
    try {
      sent += writeSync(1, bytes, sent, bytes.length - sent);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EPIPE") return; // The reader has left, as `head` does.
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Sends what is buffered. Only a program that waits for a reply without reader.ts needs to call it. */
export function flush(): void {
  if (used === 0) return;
  const length = used;
  used = 0;
  send(pending.subarray(0, length));
}

/** Writes text or bytes as they are. */
export function write(data: string | Uint8Array): void {
  if (typeof data === "string" && 3 * data.length <= CAPACITY) {
    if (used + 3 * data.length > CAPACITY) flush();
    used += pending.write(data, used);
    if (unbufferedWrites > 0 && used > 0) {
      unbufferedWrites--;
      flush();
    }
    return;
  }
  flush();
  send(typeof data === "string" ? Buffer.from(data) : data);
}

/** Writes the values, spaces between them, and a newline. BigInt has no `n` and -0 no sign. */
export function print(...values: (string | number | bigint)[]): void {
  write(values.join(" ") + "\n");
}

/** The four digits of a number below 10,000, a byte each, the first in the lowest. It divides by multiplying. */
function fourDigits(value: number): number {
  const hundreds = Math.imul(value, 5243) >> 19;
  const pairs = hundreds | ((value - Math.imul(hundreds, 100)) << 16);
  const tens = (Math.imul(pairs, 103) >> 10) & 0xf000f;
  return tens | ((pairs - Math.imul(tens, 10)) << 8);
}

/** Formats values[from, to), each followed by `separator`. The caller has made room. */
function formatInts(view: DataView, values: Int32Array, from: number, to: number, separator: number): void {
  let at = used;
  for (let index = from; index < to; index++) {
    const sign = values[index] >> 31;
    const size = ((values[index] ^ sign) - sign) >>> 0;
    // A number is up to three groups of four digits. Only the first group drops its leading zeros.
    const high = (size / 1e4) >>> 0;
    const top = (high / 1e4) >>> 0;
    const first = fourDigits(top || high || size);
    const zeroBits = (32 - Math.clz32((first - 1) & ~first & 0xffffff)) & 24;
    view.setUint8(at, 45); // The minus sign, which the digits overwrite unless it is wanted.
    view.setInt32(at - sign, (first >>> zeroBits) | 0x30303030, true);
    at += 4 - (zeroBits >> 3) - sign;
    if (top > 0) {
      view.setInt32(at, fourDigits((high - top * 1e4) | 0) | 0x30303030, true);
      at += 4;
    }
    if (high > 0) {
      view.setInt32(at, fourDigits((size - Math.imul(high, 1e4)) | 0) | 0x30303030, true);
      at += 4;
    }
    view.setUint8(at++, separator);
  }
  used = at;
}

/** Writes 32-bit integers, one a line or on one line, and a last newline. */
export function printInts(values: Int32Array, separator: "\n" | " " = "\n"): void {
  const batch = 500;
  const view = new DataView(pending.buffer);
  for (let from = 0; from < values.length; from += batch) {
    if (used + 16 * batch > CAPACITY) flush();
    formatInts(view, values, from, Math.min(from + batch, values.length), separator.charCodeAt(0));
  }
  if (values.length > 0) used--;
  write("\n");
}

process.on("beforeRead", flush);
process.on("exit", () => {
  unbufferedWrites = Infinity;
  flush();
});

// Node's own stream joins the same queue. Creating it is slow, so wait until it is asked for.
const stdoutProperty = Object.getOwnPropertyDescriptor(process, "stdout")!;
Object.defineProperty(process, "stdout", {
  configurable: true,
  get(): NodeJS.WriteStream {
    const stream = Object.defineProperty(process, "stdout", stdoutProperty).stdout;
    stream.write = (data: string | Uint8Array, ...rest: unknown[]): boolean => {
      const encoding = rest.find((item) => typeof item === "string") as BufferEncoding | undefined;
      const done = rest.find((item) => typeof item === "function");
      write(typeof data === "string" && encoding ? Buffer.from(data, encoding) : data);
      if (done) process.nextTick(done);
      return true;
    };
    return stream;
  },
});
const nativeLog = console.log;
console.log = (...values: unknown[]): void => {
  process.stdout.write(""); // Calls the getter above: console may have taken the stream before this file ran.
  nativeLog(...values);
};
