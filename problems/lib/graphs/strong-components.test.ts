import fc from "fast-check";
import { expect, test } from "vitest";
import { graphs, longPath, naiveDistances, range } from "../../../scripts/testing/graphs.ts";
import { strongComponents } from "./strong-components.ts";

test("groups the nodes that reach each other, in topological order", () => {
  fc.assert(
    fc.property(graphs({ most: 9, edges: 18 }), (made) => {
      const nodes = range(made.size);
      const reaches = nodes.map((node) => naiveDistances(made, [node]).map(Number.isFinite));
      const { count, components } = strongComponents(made.graph);
      expect(nodes.map((a) => components.indexOf(components[a]))).toEqual(
        nodes.map((a) => nodes.find((b) => reaches[a][b] && reaches[b][a])),
      );
      expect(made.arcs.filter(([from, to]) => components[from] > components[to])).toEqual([]);
      expect(new Set(components)).toEqual(new Set(range(count)));
    }),
  );
});

test("follows a long path", () => {
  expect([true, false].map((directed) => strongComponents(longPath(directed)).count)).toEqual([50_000, 1]);
});
