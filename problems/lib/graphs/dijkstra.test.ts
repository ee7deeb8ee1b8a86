import fc from "fast-check";
import { expect, test } from "vitest";
import { graphs, longPath, searched } from "../../../scripts/testing/graphs.ts";
import { dijkstra } from "./dijkstra.ts";
import { pathTo } from "./paths.ts";
import { graphOf } from "./graph.ts";

test("finds the shortest distances from several sources, and paths that long", () => {
  fc.assert(
    fc.property(graphs(), fc.array(fc.nat(), { maxLength: 2 }), (made, picks) => {
      const { found, wanted } = searched(dijkstra, made, picks);
      expect(found).toEqual(wanted);
    }),
  );
});

test("follows a long path", () => {
  expect(pathTo(dijkstra(longPath(false), 0), 49_999).length).toBe(50_000);
});

test("refuses a negative weight, and a source that is no node", () => {
  const graph = graphOf(2, [[0, 1, -1]], { directed: true, firstNode: 0 });
  expect(() => dijkstra(graph, 0)).toThrow("bellmanFord takes negative weights");
  expect(() => dijkstra(graph, 2)).toThrow("source 2 is not an integer in 0..1");
});
