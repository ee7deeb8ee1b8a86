import fc from "fast-check";
import { expect, test } from "vitest";
import { graphs, longPath, searched } from "../../../scripts/testing/graphs.ts";
import { bfs } from "./bfs.ts";
import { pathTo } from "./paths.ts";

test("finds the shortest distances from several sources, and paths that long", () => {
  fc.assert(
    fc.property(graphs({ min: 1, max: 1 }), fc.array(fc.nat(), { maxLength: 2 }), (made, picks) => {
      const { found, wanted } = searched(bfs, made, picks);
      expect(found).toEqual(wanted);
    }),
  );
});

test("follows a long path", () => {
  expect(pathTo(bfs(longPath(false), 0), 49_999).length).toBe(50_000);
});
