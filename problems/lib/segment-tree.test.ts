import fc from "fast-check";
import { expect, test } from "vitest";
import { SegmentTree } from "./segment-tree.ts";

const word = fc.string({ unit: fc.constantFrom("a", "b", "c"), maxLength: 2 });
const step = fc.tuple(fc.nat(), fc.nat(), word, fc.nat(12));

test("agrees with an array, for a combine that does not commute", () => {
  fc.assert(
    fc.property(fc.array(word, { maxLength: 33, size: "max" }), fc.array(step), (first, steps) => {
      const tree = new SegmentTree(first, (left, right) => left + right, "");
      const values = [...first];
      const ends = [...Array(values.length + 1).keys()];
      const joined = (from, to) => values.slice(from, to).join("");
      for (const [a, b, value, most] of steps) {
        const [from, to] = [a % ends.length, b % ends.length].sort((x, y) => x - y);
        if (from < values.length) tree.set(from, (values[from] = value));
        const fits = (text) => text.length <= most && !text.includes("abc");
        expect([tree.query(from, to), tree.maxRight(from, fits), tree.minLeft(to, fits)]).toEqual([
          joined(from, to),
          ends.findLast((end) => fits(joined(from, end))),
          ends.find((start) => fits(joined(start, to))),
        ]);
      }
      expect(values.map((_, index) => tree.get(index))).toEqual(values);
    }),
  );
});

test("setting an index again takes in a change to what it points at", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(10), fc.nat(9)), { maxLength: 20, size: "max" }), (changes) => {
      const keys = [...Array(11).fill(5), Infinity];
      const tree = new SegmentTree([...Array(11).keys()], (a, b) => (keys[b] < keys[a] ? b : a), 11);
      for (const [index, key] of changes) {
        keys[index] = key;
        tree.set(index, index);
        expect(tree.query(0, 11)).toBe(keys.indexOf(Math.min(...keys)));
      }
    }),
  );
});

test("sums of a typed array's values may pass 32 bits", () => {
  expect(new SegmentTree(Int32Array.of(2e9, 2e9), (a, b) => a + b, 0).query(0, 2)).toBe(4e9);
});

test.each([
  ["get", [3], "index 3"],
  ["set", [-1, 0], "index -1"],
  ["query", [2, 1], "range [2, 1)"],
  ["query", [0, 4], "range [0, 4)"],
  ["query", [0.5, 2], "range [0.5, 2)"],
])("refuses %s%j", (name, values, message) => {
  expect(() => new SegmentTree([1, 2, 3], Math.min, Infinity)[name](...values)).toThrow(message);
});
