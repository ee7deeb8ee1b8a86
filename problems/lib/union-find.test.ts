import fc from "fast-check";
import { expect, test } from "vitest";
import { UnionFind } from "./union-find.ts";

test("agrees with relabelling", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(19), fc.nat(19)), { maxLength: 40, size: "max" }), (pairs) => {
      const sets = new UnionFind(20);
      let labels = [...Array(20).keys()];
      for (const [a, b] of pairs) {
        const apart = labels[a] !== labels[b];
        labels = labels.map((label) => (label === labels[a] ? labels[b] : label));
        const size = labels.filter((label) => label === labels[a]).length;
        expect([sets.union(a, b), sets.sizeOf(a), sets.count]).toEqual([apart, size, new Set(labels).size]);
      }
      const leaders = labels.map((_, element) => sets.find(element));
      expect([leaders.map((leader) => labels[leader]), new Set(leaders).size]).toEqual([labels, sets.count]);
    }),
    { numRuns: 60 },
  );
});

test.each([3, -1, 0.5, undefined])("refuses the element %s", (element) => {
  expect(() => new UnionFind(3).find(element)).toThrow(`element ${element} is not an integer in 0..2`);
});
