import fc from "fast-check";
import { expect, test } from "vitest";
import { graphs, longPath, searched } from "../../../scripts/testing/graphs.ts";
import { bellmanFord } from "./bellman-ford.ts";
import { pathTo } from "./paths.ts";

test("finds the shortest distances from several sources, and paths that long", () => {
  fc.assert(
    fc.property(graphs({ min: -3 }), fc.array(fc.nat(), { maxLength: 2 }), (made, picks) => {
      const { found, wanted } = searched(bellmanFord, made, picks);
      expect(found).toEqual(wanted);
    }),
  );
});

test("follows a long path", () => {
  expect(pathTo(bellmanFord(longPath(false), 0), 49_999).length).toBe(50_000);
});
