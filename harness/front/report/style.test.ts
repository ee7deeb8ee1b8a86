import fc from "fast-check";
import { expect, test } from "vitest";
import { paint, rendered } from "./style.ts";

test("no text that a file can hold drives the terminal, painted or not", () => {
  const bytes = fc.uint8Array().map((array) => Buffer.from(array).toString());
  fc.assert(
    fc.property(fc.oneof(bytes, fc.string({ unit: "binary" })), (text) => {
      const plain = rendered(text, true);
      expect(plain).not.toMatch(/[^\P{Cc}\n\t]/u);
      expect(rendered(paint("red", text), true)).toBe(`\x1b[31m${plain}\x1b[39m`);
      expect(rendered(paint("red", paint("bold", text)), false)).toBe(plain);
    }),
  );
});
