import fc from "fast-check";
import { expect, test } from "vitest";
import { graphs, range } from "../../../scripts/testing/graphs.ts";
import { graphOf } from "./graph.ts";

test("holds each node's arcs in the order given", () => {
  fc.assert(
    fc.property(graphs(), ({ size, arcs, graph }) => {
      const held = range(size).flatMap((node) =>
        Array.from(graph.neighbours(node), (next, index) => [
          node,
          next,
          graph.weights[graph.starts[node] + index],
        ]),
      );
      expect(held).toEqual(arcs.toSorted((a, b) => a[0] - b[0]));
    }),
  );
});

test("names a node that does not fit firstNode", () => {
  expect(() => graphOf(2, [[0, 1]], { directed: true, firstNode: 1 })).toThrow("node 0 is not in 1..2");
  expect(() => graphOf(2, [[1, 2]], { directed: true, firstNode: 0 })).toThrow("node 2 is not in 0..1");
});
