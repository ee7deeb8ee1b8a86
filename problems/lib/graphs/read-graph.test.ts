import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { graphs } from "../../../scripts/testing/graphs.ts";
import { graphOf } from "./graph.ts";
import { readGraph } from "./read-graph.ts";

const input = vi.hoisted(() => []);
vi.mock("../reader.ts", () => ({ readInt: () => input.shift() }));

test("reads what graphOf would build, and no more", () => {
  fc.assert(
    fc.property(
      graphs({ max: 2 ** 50 }),
      fc.nat(1),
      fc.boolean(),
      ({ size, list, graph: { directed } }, firstNode, weighted) => {
        const edges = list.map((edge) => edge.slice(0, weighted ? 3 : 2));
        input.push(
          ...edges.flatMap(([from, to, ...weight]) => [from + firstNode, to + firstNode, ...weight]),
          "next",
        );
        expect(readGraph(size, edges.length, { directed, firstNode, weighted })).toEqual(
          graphOf(size, edges, { directed, firstNode: 0 }),
        );
        expect(input.splice(0)).toEqual(["next"]);
      },
    ),
  );
});
