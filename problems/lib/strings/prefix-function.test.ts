import fc from "fast-check";
import { expect, test } from "vitest";
import { findAll, prefixFunction } from "./prefix-function.ts";

const texts = (maxLength) =>
  fc.string({ unit: fc.constantFrom("a", "a", "b", "한"), maxLength, size: "max" });
const upTo = (last) => [...Array(last + 1).keys()];

test("both agree with trying every place", () => {
  fc.assert(
    fc.property(texts(30), texts(4), (text, pattern) => {
      const border = (last) =>
        upTo(last).findLast((length) => text.endsWith(text.slice(0, length), last + 1));
      expect([...prefixFunction(text)]).toEqual(Array.from(text, (_, last) => border(last)));
      expect(findAll(text, pattern)).toEqual(upTo(text.length).filter((at) => text.startsWith(pattern, at)));
    }),
  );
});
