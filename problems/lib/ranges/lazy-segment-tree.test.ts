import fc from "fast-check";
import { expect, test } from "vitest";
import { LazySegmentTree } from "./lazy-segment-tree.ts";

// Neither joining lists nor composing x → ax + b commutes.
const changed = (value, [a, b]) => (a * value + b) % 7;
const rules = {
  combine: (left, right) => [...left, ...right],
  identity: [],
  apply: (values, change, length) => Array.from({ length }, (_, index) => changed(values[index], change)),
  compose: ([a, b], [c, d]) => [(a * c) % 7, (b * c + d) % 7],
};
const names = fc.constantFrom("update", "update", "update", "set", "get", "query", "maxRight", "minLeft");
const steps = fc.array(
  fc.tuple(names, fc.noBias(fc.nat()), fc.noBias(fc.nat()), fc.tuple(fc.nat(6), fc.nat(6))),
  { maxLength: 40, size: "max" },
);
const fits = (values) => values.reduce((sum, value) => sum + value, 0) <= 20;

test("agrees with an array", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(6), { maxLength: 33, size: "max" }), steps, (first, calls) => {
      const tree = new LazySegmentTree(
        first.map((value) => [value]),
        rules,
      );
      let values = [...first];
      const ends = [...Array(values.length + 1).keys()];
      const [seen, wanted] = [[], []];
      const compare = (got, right) => (seen.push(got), wanted.push(right));
      for (const [name, a, b, change] of calls) {
        const [from, to] = [a % ends.length, b % ends.length].sort((x, y) => x - y);
        if (name === "update") {
          tree.update(from, to, change);
          values = values.map((value, index) =>
            index >= from && index < to ? changed(value, change) : value,
          );
        }
        if (name === "set" && from < to) tree.set(from, [(values[from] = change[0])]);
        if (name === "get" && from < to) compare(tree.get(from), [values[from]]);
        if (name === "query") compare(tree.query(from, to), values.slice(from, to));
        if (name === "maxRight")
          compare(
            tree.maxRight(from, fits),
            ends.findLast((end) => fits(values.slice(from, end))),
          );
        if (name === "minLeft")
          compare(
            tree.minLeft(to, fits),
            ends.find((start) => fits(values.slice(start, to))),
          );
      }
      expect([seen, tree.query(0, values.length)]).toEqual([wanted, values]);
    }),
  );
});

test("refuses a range past the end", () => {
  expect(() => new LazySegmentTree([[1]], rules).update(0, 2, [1, 1])).toThrow("range [0, 2)");
});
