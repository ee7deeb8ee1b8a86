import fc from "fast-check";
import { expect, test } from "vitest";
import { graphs, longPath, range, surpluses } from "../../../scripts/testing/graphs.ts";
import { graphOf } from "./graph.ts";
import { maxFlow } from "./max-flow.ts";

test("gives a legal flow as large as the smallest of all cuts, and such a cut", () => {
  fc.assert(
    fc.property(graphs({ fewest: 2, edges: 25 }), (made) => {
      const { size, list, arcs, graph } = made;
      const cut = (side) =>
        arcs.reduce((sum, [from, to, weight]) => sum + (side[from] && !side[to] ? weight : 0), 0);
      const sides = range(2 ** size).map((bits) => range(size).map((node) => (bits >> node) & 1));
      const least = Math.min(...sides.filter((side) => side[0] && !side[1]).map(cut));
      const { total, flows, sourceSide } = maxFlow(graph, 0, 1);
      expect([total, cut(sourceSide), sourceSide[0], sourceSide[1]]).toEqual([least, least, true, false]);
      expect(surpluses(made, flows)).toEqual([least, 0 - least, ...range(size - 2).fill(0)]);
      expect(
        list.filter(
          ([, , weight], edge) => flows[edge] > weight || flows[edge] < (graph.directed ? 0 : -weight),
        ),
      ).toEqual([]);
    }),
  );
});

test("follows a long path", () => {
  expect(maxFlow(longPath(true), 0, 49_999).total).toBe(1);
});

test("takes an infinite capacity, but not an infinite flow", () => {
  const network = (last) =>
    graphOf(
      3,
      [
        [0, 1, Infinity],
        [1, 2, last],
      ],
      { directed: false, firstNode: 0 },
    );
  expect([...maxFlow(network(1e15 + 1), 0, 2).flows]).toEqual([1e15 + 1, 1e15 + 1]);
  expect(() => maxFlow(network(Infinity), 0, 2)).toThrow("flow is unlimited");
  expect(() => maxFlow(network(-1), 0, 2)).toThrow("Edge 1 has the capacity -1");
  expect(() => maxFlow(network(1), 2, 2)).toThrow("both 2");
});
