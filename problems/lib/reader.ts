// Standard input, read in chunks. Takes LF or CRLF, a BOM and UTF-8. O(bytes read).
// It never waits for more than it was asked for, so it suits interactive problems too.
import { readSync } from "node:fs";

const LF = 10;
const CR = 13;
const SPACE = 32;
const MINUS = 45;
const ZERO = 48;

// The unread input is chunk[head, tail). A zero follows it, which stops every loop over a word.
let chunk = Buffer.allocUnsafeSlow(1 << 16);
let head = 0;
let tail = 0;
let ended = false;
let reads = 0;
let afterToken = false;

function readChunk(): number {
  // writer.ts flushes on this event. An import would put it into bundles that do not use it.
  (process as NodeJS.EventEmitter).emit("beforeRead");
  for (let pauseMs = 0.01; ; pauseMs = Math.min(2 * pauseMs, 1)) {
    try {
      return readSync(0, chunk, tail, chunk.length - tail - 1, null);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") return 0; // How a pipe ends on Windows.
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
    }
  }
}

/** The byte `offset` places past `head`, or -1 past the end of the input. */
function peek(offset: number): number {
  while (head + offset >= tail) {
    if (ended) return -1;
    if (head > 0) chunk.copyWithin(0, head, tail);
    else if (tail + 1 === chunk.length) chunk = Buffer.concat([chunk], 2 * tail);
    tail -= head;
    head = 0;
    const count = readChunk();
    tail += count;
    chunk[tail] = 0;
    ended = count === 0;
    if (reads++ === 0 && peek(0) === 0xef && peek(1) === 0xbb && peek(2) === 0xbf) head = 3; // A BOM.
  }
  return chunk[head + offset];
}

/** The next run of characters between whitespace. */
export function readWord(): string {
  for (; peek(0) <= SPACE; head++) if (head === tail) throw new Error("Read past the end of the input");
  afterToken = true;
  let length = 0;
  do {
    let at = head + length;
    while (chunk[at] > SPACE) at++;
    length = at - head;
  } while (peek(length) > SPACE);
  head += length;
  return chunk.toString("utf8", head - length, head);
}

/** The next integer, exact up to ±2^53. */
export function readInt(): number {
  const bytes = chunk;
  let at = head;
  while (at < tail && bytes[at] <= SPACE) at++;
  const negative = bytes[at] === MINUS;
  const first = (at += +negative);
  let value = 0;
  for (let digit = bytes[at] - ZERO; digit >>> 0 < 10; digit = bytes[++at] - ZERO) value = value * 10 + digit;
  if (at < tail && bytes[at] <= SPACE && at > first && at - first < 16) {
    head = at;
    afterToken = true;
    return negative ? 0 - value : value;
  }
  // It may go on in the next chunk, or is long, or is no number at all.
  const big = readBigInt();
  if (big > 2 ** 53 || big < -(2 ** 53)) throw new Error(`${big} is past 2^53: use readBigInt`);
  return Number(big);
}

/** The next integer, of any size. */
export function readBigInt(): bigint {
  const word = readWord();
  if (/^[-+]?\d+$/.test(word)) return BigInt(word);
  throw new Error(`Expected an integer in the input, found "${word.slice(0, 40)}"`);
}

/** The next decimal number, with or without an exponent. */
export function readFloat(): number {
  const word = readWord();
  if (/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(word)) return Number(word);
  throw new Error(`Expected a number in the input, found "${word.slice(0, 40)}"`);
}

/** The next line, spaces kept. After a word or number, a blank rest of that line is skipped. */
export function readLine(): string {
  if (peek(0) < 0) throw new Error("Read past the end of the input");
  let length = 0;
  while (peek(length) >= 0 && peek(length) !== LF) length++;
  const end = head + length;
  const line = chunk.toString("utf8", head, length > 0 && chunk[end - 1] === CR ? end - 1 : end);
  head = Math.min(end + 1, tail);
  const isLeftover = afterToken && line.trim() === "";
  afterToken = false;
  return isLeftover ? readLine() : line;
}

/** How far the chunk is blank, until it is next filled. Many calls before one long gap then scan it once. */
const known = { blankUntil: 0, reads: 0 };

/** Whether only whitespace is left. Consumes nothing. */
export function atEnd(): boolean {
  let offset = known.reads === reads ? Math.max(0, known.blankUntil - head) : 0;
  while (peek(offset) >= 0 && peek(offset) <= SPACE) offset++;
  known.blankUntil = head + offset;
  known.reads = reads;
  return peek(offset) < 0;
}

/**
 * Parses the integers of up to nine digits that lie ahead in the chunk and returns the next index. It leaves
 * anything unusual to readInt. Each `| 0` spares the compiled code an overflow check.
 */
function scanInts(target: Int32Array, index: number, end: number): number {
  const bytes = chunk;
  const safeEnd = tail - 16;
  let at = head;
  while (index < end && at < safeEnd) {
    // -1 before a negative number, else 0. Random signs would defeat the prediction of a branch.
    const sign = ((bytes[at + 1] ^ MINUS) - 1) >> 31;
    const first = (at + 1 - sign) | 0;
    let next = first;
    let value = 0;
    let digit = bytes[next] - ZERO;
    while (digit >>> 0 < 10) {
      value = (Math.imul(value, 10) + digit) | 0;
      next = (next + 1) | 0;
      digit = bytes[next] - ZERO;
    }
    if (digit > SPACE - ZERO || next - first > 9 || next >= tail || (next === first && sign < 0)) break;
    target[index] = (value ^ sign) - sign;
    if (next > first) index++; // Otherwise it was a second blank, as in CRLF.
    at = next;
  }
  head = at;
  return index;
}

/** The next `count` 32-bit integers, in a new array or at the start of `target`. */
export function readInts(count: number, target: Int32Array = new Int32Array(count)): Int32Array {
  if (count > target.length) throw new Error(`${count} integers do not fit an array of ${target.length}`);
  for (let index = 0; index < count;) {
    if (afterToken) index = scanInts(target, index, count);
    if (index === count) break;
    const value = readInt();
    if (value !== (value | 0)) throw new Error(`${value} needs more than 32 bits: use readLongs`);
    target[index++] = value;
  }
  return target;
}

/** The next `count` integers, exact up to ±2^53. */
export function readLongs(count: number): Float64Array {
  return new Float64Array(count).map(readInt);
}

/** The next `count` decimal numbers. */
export function readFloats(count: number): Float64Array {
  return new Float64Array(count).map(readFloat);
}
