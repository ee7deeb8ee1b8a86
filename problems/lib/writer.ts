// Buffered standard output. It keeps its order beside console.log, and flushes itself at exit and before
// reader.ts waits for input.
import { writeSync } from "node:fs";

// What waits is pending[0, used) and then text. An integer is fastest as bytes, and text when encoded in bulk.
const pending = Buffer.allocUnsafeSlow(1 << 16);
const view = new DataView(pending.buffer);
let used = 0;
let text = "";
// The first writes go out at once, so that a program that is killed in an endless loop has shown them.
let eagerWrites = 100;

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
  const parts = [pending.subarray(0, used), Buffer.from(text)];
  used = 0;
  text = "";
  parts.forEach(send);
}

/** Writes text or bytes as they are. */
export function write(data: string | Uint8Array): void {
  if (typeof data !== "string") {
    flush();
    return send(data);
  }
  text += data;
  if (eagerWrites-- > 0 || used + 3 * text.length > 65_000) flush();
  else if (text.length > 1000) {
    used += pending.write(text, used);
    text = "";
  }
}

/** Four digits at a time, a byte each: several times faster than making a string. */
function writeInteger(value: number, ending: number): void {
  if (used > 65_000) flush();
  let at = used;
  if (value < 0) view.setUint8(at++, 45);
  let rest = Math.abs(value);
  let unit = rest < 1e4 ? 1 : rest < 1e8 ? 1e4 : rest < 1e12 ? 1e8 : 1e12;
  // Only the first group drops its leading zeros.
  let count = 1 + +(rest >= 10 * unit) + +(rest >= 100 * unit) + +(rest >= 1000 * unit);
  for (; unit >= 1; unit /= 1e4, count = 4) {
    const group = (rest / unit) | 0;
    rest -= group * unit;
    // Dividing by multiplying: first into two pairs of digits, then both pairs at once into tens and ones.
    const hundreds = (group * 5243) >> 19;
    const pairs = (hundreds << 16) | (group - hundreds * 100);
    const tens = ((pairs * 103) >> 10) & 0xf000f;
    view.setInt32(at, (((tens << 8) | (pairs - tens * 10)) << (32 - 8 * count)) | 0x30303030);
    at += count;
  }
  view.setUint8(at, ending);
  used = at + 1;
}

function writeLine(values: ArrayLike<unknown>, separator: string): void {
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    const ending = index + 1 < values.length ? separator : "\n";
    if (!text && Number.isSafeInteger(value)) writeInteger(value as number, ending.charCodeAt(0));
    else if ((text += String(value) + ending).length > 1000) write("");
  }
  write(values.length > 0 ? "" : "\n");
}

/** Writes the values, spaces between them, and a newline. BigInt has no `n` and -0 no sign. */
export function print(...values: (string | number | bigint)[]): void {
  writeLine(values, " ");
}

/** Writes a list of any length, one value a line or on one line, and a last newline. */
export function printAll(values: Iterable<string | number | bigint>, separator: "\n" | " " = "\n"): void {
  writeLine(Array.from(values), separator);
}

/** Writes 32-bit integers, one a line or on one line, and a last newline. */
export function printInts(values: Int32Array, separator: "\n" | " " = "\n"): void {
  writeLine(values, separator);
}

process.on("beforeRead", flush);
process.on("exit", () => {
  eagerWrites = Infinity;
  flush();
});

// Node's own stream joins the same queue. Creating it is slow, so wait until it is asked for.
let joined: NodeJS.WriteStream["write"] | undefined;
const ownStdout = Object.getOwnPropertyDescriptor(process, "stdout")!;
Object.defineProperty(process, "stdout", {
  get(): NodeJS.WriteStream {
    const { stdout } = Object.defineProperty(process, "stdout", ownStdout);
    stdout.write = joined = (data: string | Uint8Array, encoding?: unknown, done = encoding): boolean => {
      write(typeof encoding === "string" ? Buffer.from(data as string, encoding as BufferEncoding) : data);
      if (typeof done === "function") process.nextTick(done);
      return true;
    };
    return stdout;
  },
});

const { log } = console;
/** Node colours numbers for a terminal, and indents a group. Otherwise a plain value is just its text. */
let isPlain: boolean | undefined;
let output: NodeJS.WriteStream | undefined;
console.group = console.groupCollapsed = (...values: unknown[]): void => {
  isPlain = false;
  console.Console.prototype.group.apply(console, values);
};
const isText = (value: unknown): boolean =>
  typeof value === "string" ? !value.includes("%") : typeof value === "number" && !Object.is(value, -0);
console.log = (...values: unknown[]): void => {
  // This also calls the getter above: console may have taken the stream before this file ran.
  output ??= process.stdout;
  isPlain ??= !output.isTTY && !process.env.FORCE_COLOR;
  if (!isPlain || output.write !== joined) log(...values);
  else if (values.length === 1 && typeof values[0] === "string") write(values[0] + "\n");
  else if (values.every(isText)) writeLine(values, " ");
  else log(...values);
};
