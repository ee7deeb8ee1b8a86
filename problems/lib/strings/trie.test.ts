import fc from "fast-check";
import { expect, test } from "vitest";
import { Trie } from "./trie.ts";

const texts = (maxLength) =>
  fc.string({ unit: fc.constantFrom("a", "a", "b", "한"), maxLength, size: "max" });
const names = fc.constantFrom("add", "add", "delete", "count", "countStartingWith", "matchLengths");

test("agrees with a list of words", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(names, texts(5)), { size: "medium" }), (calls) => {
      const words = [];
      const naive = {
        add: (word) => void words.push(word),
        delete: (word) => words.includes(word) && words.splice(words.indexOf(word), 1).length > 0,
        count: (word) => words.filter((each) => each === word).length,
        countStartingWith: (prefix) => words.filter((each) => each.startsWith(prefix)).length,
        matchLengths: (text) =>
          [...new Set(words.filter((each) => text.startsWith(each, 1)).map((each) => each.length))].sort(
            (a, b) => a - b,
          ),
      };
      const trie = new Trie();
      expect(calls.map(([name, word]) => [trie[name](word, 1), trie.size])).toEqual(
        calls.map(([name, word]) => [naive[name](word), words.length]),
      );
    }),
    { numRuns: 100 },
  );
});
