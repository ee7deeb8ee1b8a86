// Buffered standard output. It flushes itself at exit and keeps its order beside console.log.
import { writeSync } from "node:fs";

const CAPACITY = 1 << 16;
const pending = Buffer.allocUnsafeSlow(CAPACITY);
let used = 0;
let exiting = false;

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

/** Sends what is buffered. Only a program that waits for a reply needs to call it. */
export function flush(): void {
  const length = used;
  used = 0;
  send(pending.subarray(0, length));
}

/** Writes text or bytes as they are. */
export function write(data: string | Uint8Array): void {
  if (typeof data === "string" && 3 * data.length <= CAPACITY && !exiting) {
    if (used + 3 * data.length > CAPACITY) flush();
    used += pending.write(data, used);
    return;
  }
  flush();
  send(typeof data === "string" ? Buffer.from(data) : data);
}

/** Writes the values, spaces between them, and a newline. BigInt has no `n` and -0 no sign. */
export function print(...values: (string | number | bigint)[]): void {
  write(values.join(" ") + "\n");
}

/** Formats values[from, to), each followed by `separator`. The caller has made room. */
function formatInts(values: Int32Array, from: number, to: number, separator: number): void {
  const bytes = pending;
  let at = used;
  for (let index = from; index < to; index++) {
    const value = values[index];
    bytes[at] = 45;
    at -= value >> 31;
    let rest = Math.abs(value) >>> 0;
    let end = at + 1;
    for (let power = 10; power <= rest; power *= 10) end++;
    for (let place = end - 1; place >= at; place--) {
      const quotient = (rest / 10) >>> 0;
      bytes[place] = 48 + rest - quotient * 10;
      rest = quotient;
    }
    bytes[end] = separator;
    at = end + 1;
  }
  used = at;
}

/** Writes 32-bit integers, one a line or on one line, and a last newline. */
export function printInts(values: Int32Array, separator: "\n" | " " = "\n"): void {
  const batch = 1024;
  for (let from = 0; from < values.length; from += batch) {
    if (used + 12 * batch > CAPACITY) flush();
    formatInts(values, from, Math.min(from + batch, values.length), separator.charCodeAt(0));
  }
  if (values.length > 0) used--;
  write("\n");
}

process.on("exit", () => {
  exiting = true;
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
