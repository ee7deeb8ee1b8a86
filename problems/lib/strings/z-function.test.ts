import fc from "fast-check";
import { expect, test } from "vitest";
import { zFunction } from "./z-function.ts";

const texts = (maxLength) =>
  fc.string({ unit: fc.constantFrom("a", "a", "b", "한"), maxLength, size: "max" });

test("agrees with trying every length", () => {
  fc.assert(
    fc.property(texts(30), (text) => {
      const longest = (at) =>
        [...Array(text.length + 1).keys()].findLast((length) => text.startsWith(text.slice(0, length), at));
      expect([...zFunction(text)]).toEqual(Array.from(text, (_, at) => longest(at)));
    }),
  );
});
