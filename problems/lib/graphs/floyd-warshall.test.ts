import fc from "fast-check";
import { expect, test } from "vitest";
import { graphs, naiveDistances, range } from "../../../scripts/testing/graphs.ts";
import { floydWarshall } from "./floyd-warshall.ts";

test("agrees with a search from every node, negative cycles included", () => {
  fc.assert(
    fc.property(graphs({ min: -3 }), (made) => {
      expect(floydWarshall(made.graph).map((row) => [...row])).toEqual(
        range(made.size).map((node) => naiveDistances(made, [node])),
      );
    }),
  );
});
