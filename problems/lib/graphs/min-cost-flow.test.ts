import fc from "fast-check";
import { expect, test } from "vitest";
import { graphs, naiveDistances, range, surpluses } from "../../../scripts/testing/graphs.ts";
import { graphOf } from "./graph.ts";
import { minCostFlow } from "./min-cost-flow.ts";

const directed = fc.constant(true);

// A flow is the largest if no path is left to the sink, and the cheapest if no cycle that is left pays.
test("gives a legal flow that no path can enlarge and no cycle can make cheaper", () => {
  const capacityLists = fc.array(fc.nat(4), { minLength: 25, maxLength: 25 });
  const heightLists = fc.array(fc.nat(20), { minLength: 7, maxLength: 7 });
  fc.assert(
    fc.property(
      graphs({ directed, fewest: 2, edges: 25 }),
      capacityLists,
      heightLists,
      fc.constantFrom(Infinity, 3),
      (made, capacities, heights, limit) => {
        const { size } = made;
        // Heights make costs negative, and leave every cycle's as it was.
        const list = made.list.map(([from, to, cost]) => [from, to, cost + heights[from] - heights[to]]);
        const { total, cost, flows } = minCostFlow(
          graphOf(size, list, { directed: true, firstNode: 0 }),
          capacities,
          0,
          1,
          limit,
        );
        const arcs = list.flatMap(([from, to, price], edge) => [
          ...(flows[edge] < capacities[edge] ? [[from, to, price]] : []),
          ...(flows[edge] > 0 ? [[to, from, -price]] : []),
        ]);
        expect(surpluses(made, flows)).toEqual([total, 0 - total, ...range(size - 2).fill(0)]);
        expect(flows.every((flow, edge) => flow >= 0 && flow <= capacities[edge])).toBe(true);
        expect(total).toBe(
          naiveDistances({ size, arcs }, [0])[1] < Infinity ? limit : Math.min(total, limit),
        );
        expect(naiveDistances({ size, arcs }, range(size))).not.toContain(-Infinity);
        expect(cost).toBe(list.reduce((sum, [, , price], edge) => sum + price * flows[edge], 0));
      },
    ),
  );
});

test("refuses a negative cycle and an undirected graph", () => {
  const network = (isDirected) =>
    graphOf(
      2,
      [
        [0, 1, 1],
        [1, 0, -2],
      ],
      { directed: isDirected, firstNode: 0 },
    );
  expect(() => minCostFlow(network(true), [1, 1], 0, 1)).toThrow("cycle of negative cost");
  expect(() => minCostFlow(network(false), [1, 1], 0, 1)).toThrow("needs a directed graph");
});
