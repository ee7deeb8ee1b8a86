import fc from "fast-check";
import { expect, test } from "vitest";
import { utf16 } from "../../../scripts/testing/workspace.ts";
import { textSource } from "./byte-source.ts";
import { cleanText } from "./clean-text.ts";

const savings = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  utf16,
  (text) => utf16(text).swap16(),
];

test("every way of saving a text gives the clean text, with its spaces and blank lines", () => {
  const line = fc.string({ unit: fc.constantFrom("a", " ", "한", "😀"), maxLength: 4 });
  const start = fc.constantFrom(0, 32_765, 65_532).map((length) => "x".repeat(length));
  fc.assert(
    fc.property(
      start,
      fc.array(line),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.boolean(),
      fc.constantFrom(...savings),
      (first, middle, end, ends, save) => {
        const lines = [first, ...middle, " z"];
        expect(cleanText(textSource(save(lines.join(end) + (ends ? end : ""))), "f")).toBe(
          `${lines.join("\n")}\n`,
        );
      },
    ),
  );
});

test("text in an unknown encoding is refused by name", () => {
  expect(() => cleanText(textSource(Buffer.from([0xc7, 0xd1, 0x0a])), "a.out")).toThrow("a.out is not UTF-8");
  expect(() => cleanText(textSource(Buffer.from("1\n", "utf16le")), "a.out")).toThrow("UTF-16 without a BOM");
});
