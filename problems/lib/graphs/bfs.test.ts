import fc from "fast-check";
import { expect, test } from "vitest";
import { graphs, longPath, naiveDistances, range, walkWeight } from "../../../scripts/testing/graphs.ts";
import { bfs } from "./bfs.ts";
import { pathTo } from "./paths.ts";

test("finds the shortest distances from several sources, and paths that long", () => {
  fc.assert(
    fc.property(graphs({ min: 1, max: 1 }), fc.array(fc.nat(), { maxLength: 2 }), (made, picks) => {
      const sources = picks.map((pick) => pick % made.size);
      const paths = bfs(made.graph, sources);
      const distances = naiveDistances(made, sources);
      const walks = range(made.size).map((node) => pathTo(paths, node));
      expect([...paths.distances]).toEqual(distances);
      expect(
        walks.map((walk) => walk && [sources.includes(walk[0]), walk.at(-1), walkWeight(made, walk)]),
      ).toEqual(
        distances.map((distance, node) => (Number.isFinite(distance) ? [true, node, distance] : undefined)),
      );
    }),
  );
});

test("follows a long path", () => {
  expect(pathTo(bfs(longPath(false), 0), 49_999).length).toBe(50_000);
});
