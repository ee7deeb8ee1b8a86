import fc from "fast-check";
import { expect, test, vi } from "vitest";

const stdin = vi.hoisted(() => ({ bytes: Buffer.alloc(0), piece: 0, failures: [] as string[], ending: "" }));

vi.mock("node:fs", () => ({
  readSync(_descriptor, target, offset, length) {
    const code = stdin.failures.shift() ?? (stdin.bytes.length === 0 && stdin.ending);
    if (code) throw Object.assign(new Error(code), { code });
    const count = stdin.bytes.copy(target, offset, 0, Math.min(length, stdin.piece));
    stdin.bytes = stdin.bytes.subarray(count);
    return count;
  },
}));

/** A fresh reader, whose input arrives `piece` bytes at a time. */
function reading(text, piece = 1 << 20, more = {}) {
  Object.assign(stdin, { bytes: Buffer.from(text), piece, failures: [], ending: "" }, more);
  vi.resetModules();
  return import("./reader.ts");
}

const pieces = fc.constantFrom(1, 2, 7, 40, 1 << 20);
const gaps = fc.constantFrom(" ", "\n", "\r\n", "  ", "\t", " \n\n");
const bom = fc.constantFrom("", "\ufeff");

test("integers survive any spacing, BOM and chunk boundary", async () => {
  const values = fc.array(fc.tuple(fc.oneof(fc.integer(), fc.integer({ min: -9, max: 9 })), gaps), {
    size: "medium",
  });
  await fc.assert(
    fc.asyncProperty(values, pieces, bom, async (items, piece, start) => {
      const reader = await reading(start + items.flat().join("").trimEnd(), piece);
      expect([...reader.readInts(items.length)]).toEqual(items.map(([value]) => value));
      expect(reader.atEnd()).toBe(true);
    }),
  );
});

test("integers are exact up to 2^53, and BigInt and floats beyond", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.maxSafeInteger(),
      fc.bigInt(),
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      pieces,
      async (int, big, float, piece) => {
        const reader = await reading(`${int} ${big} ${float} ${int} ${float}`, piece);
        expect([
          reader.readInt(),
          reader.readBigInt(),
          reader.readFloat(),
          ...reader.readLongs(1),
          ...reader.readFloats(1),
        ]).toEqual([int, big, float + 0, int, float + 0]);
      },
    ),
  );
  expect([...(await reading("9007199254740992 -0 +5 007")).readLongs(4)]).toEqual([2 ** 53, 0, 5, 7]);
});

test("lines keep their spaces and their UTF-8, and lose only CRLF", async () => {
  const line = fc.string({ unit: fc.constantFrom("a", " ", "한", "😀", "\t") });
  await fc.assert(
    fc.asyncProperty(
      fc.array(line),
      fc.constantFrom("\n", "\r\n"),
      pieces,
      bom,
      async (lines, end, piece, start) => {
        const reader = await reading(start + [lines.length, ...lines].join(end) + end, piece);
        const count = reader.readInt();
        expect(Array.from({ length: count }, () => (reader.atEnd(), reader.readLine()))).toEqual(lines);
      },
    ),
  );
});

test("a word or line may be longer than a chunk", async () => {
  const long = "가나".repeat(50_000);
  const reader = await reading(`${long} x\n${long} `, 5000);
  expect([reader.readWord(), reader.readLine(), reader.readLine()]).toEqual([long, " x", `${long} `]);
});

const padding = " 1".repeat(20);

test.each([
  ["", "readInt", "past the end"],
  ["\ufeff \n", "readWord", "past the end"],
  ["", "readLine", "past the end"],
  ["abc", "readInt", 'found "abc"'],
  ["12x", "readInt", 'found "12x"'],
  ["-", "readInt", 'found "-"'],
  ["1.5", "readInt", 'found "1.5"'],
  ["0x10", "readFloat", 'found "0x10"'],
  ["9007199254740993", "readInt", "use readBigInt"],
  ["1 2", "readInts", "past the end"],
  [`1 2x${padding}`, "readInts", 'found "2x"'],
  [`1 - 2${padding}`, "readInts", 'found "-"'],
  [`1 ${"7".repeat(70_000)}`, "readInts", "use readBigInt"],
  [`1 2147483648${padding}`, "readInts", "use readLongs"],
])("bad input %# is an error", async (text, name, message) => {
  const reader = await reading(text);
  expect(() => reader[name](3)).toThrow(message);
});

test("a non-blocking pipe and Windows' way of ending one", async () => {
  const reader = await reading("4 2", 1, { failures: ["EAGAIN", "EAGAIN"], ending: "EOF" });
  expect([reader.readInt(), reader.readInt(), reader.atEnd()]).toEqual([4, 2, true]);
});
