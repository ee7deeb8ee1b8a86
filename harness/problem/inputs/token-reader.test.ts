import fc from "fast-check";
import { expect, test } from "vitest";
import { ReadFailure, TokenReader } from "./token-reader.ts";

const reading = (text, options) => new TokenReader(text, options);

test("only ASCII whitespace separates words", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(..."a1 \t\n\r\v\f\0\x01\x1a\x1f\x7f\xa0\u3000".split("")) }),
      (text) => {
        const reader = reading(text);
        const words = [];
        while (!reader.atEnd()) words.push(reader.word());
        expect(words).toEqual(text.split(/[ \t-\r]/).filter(Boolean));
      },
    ),
  );
});

test.each([
  ["\0", "\\x00"],
  ["\x1a", "\\x1a"],
  ["\xa0", "\\xa0"],
  ["\ufeff", "\\u{feff}"],
  ["\u3000", "\\u{3000}"],
])("an invisible character is no space, and is spelled out: %j", (character, spelling) => {
  expect(() => reading(`1${character}\n`).int()).toThrow(`expected an integer, found "1${spelling}"`);
  const afterOne = () => {
    const reader = reading(`1 ${character}\nnext\n`);
    reader.int();
    return reader;
  };
  expect(() => afterOne().endLine()).toThrow(`expected the end of the line, found "${spelling}"`);
  expect(() => afterOne().requireEnd()).toThrow(`expected the end, found "${spelling}"`);
  expect(afterOne().line()).toBe(` ${character}`);
});

test.each([/YES|NO/, /^YES|NO$/, /YES|NO/g, /YES|NO/y, /^(YES|NO)$/m, /yes|no/i, /N|NO|YES/u])(
  "%s must match the whole word, every time",
  (pattern) => {
    const reader = reading("NO NO YES");
    expect([1, 2, 3].map(() => reader.word(pattern))).toEqual(["NO", "NO", "YES"]);
    for (const word of ["NOPE", "SNO", "YESNO", "NO\u2028x"])
      expect(() => reading(word).word(pattern)).toThrow(`expected a word like ${pattern}`);
  },
);

test("a pattern keeps its groups", () => {
  expect(reading("abab").word(/(ab)\1/)).toBe("abab");
});

test("int() never rounds for a checker, and bounds are exact past 2^53", () => {
  const odd = "9007199254740993";
  expect(() => reading(odd).int()).toThrow("is outside");
  expect(() => reading(odd).int(0, 2 ** 53)).toThrow("is outside");
  expect(() => reading("9".repeat(400)).int(0, Infinity)).toThrow("too large");
  expect(reading("1000000000000000000").int(1, 1e18)).toBe(1e18);
  expect(reading(odd, { mayRound: true }).int(1, 1e18)).toBe(2 ** 53);
  // The text is not to blame, so this is no ReadFailure.
  expect(() => reading(odd).int(1, 1e18)).toThrow(
    new Error(`int() would round "${odd}", which is past 2^53. Read it with bigint().`),
  );
});

test("bigint() takes bounds, and the same spellings as int()", () => {
  expect(reading("999999999999999999").bigint(1, 10n ** 18n)).toBe(10n ** 18n - 1n);
  expect(() => reading("1000000000000000001").bigint(1, 1e18)).toThrow(ReadFailure);
  for (const word of ["007", "-0", "+1", "1e3", "0x10"])
    for (const read of ["int", "bigint"]) expect(() => reading(word)[read]()).toThrow("expected an integer");
});

test("a count that is no number does not read as none", () => {
  expect(() => reading("1 2").ints(undefined)).toThrow("whole count");
});

test("skipLine() reads a closing line, and nothing else", () => {
  const reader = reading("0 0 1\n0  0 \r\n");
  expect(reader.skipLine("0 0")).toBe(false);
  expect(reader.line()).toBe("0 0 1");
  expect([reader.skipLine("0 0"), reader.atEnd(), reader.skipLine("0 0")]).toEqual([true, true, false]);
});
