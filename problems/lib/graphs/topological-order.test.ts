import fc from "fast-check";
import { expect, test } from "vitest";
import { graphs, longPath, naiveDistances, range } from "../../../scripts/testing/graphs.ts";
import { topologicalOrder } from "./topological-order.ts";

test("gives an order exactly when no edge can be returned from", () => {
  fc.assert(
    fc.property(graphs({ directed: fc.constant(true), most: 9, edges: 7 }), (made) => {
      const order = topologicalOrder(made.graph);
      const hasCycle = made.arcs.some(([from, to]) => naiveDistances(made, [to])[from] < Infinity);
      const backwards = order && made.arcs.filter(([from, to]) => order.indexOf(from) > order.indexOf(to));
      expect(order && [order.toSorted((a, b) => a - b), backwards]).toEqual(
        hasCycle ? undefined : [range(made.size), []],
      );
    }),
  );
});

test("follows a long path, and refuses an undirected graph", () => {
  expect(topologicalOrder(longPath(true)).at(-1)).toBe(49_999);
  expect(() => topologicalOrder(longPath(false))).toThrow("needs a directed graph");
});
