import fc from "fast-check";
import { expect, test } from "vitest";
import { longPath, naiveDistances } from "../../../scripts/testing/graphs.ts";
import { graphOf } from "./graph.ts";
import { RootedTree } from "./rooted-tree.ts";

test("agrees with climbing one step at a time", () => {
  // Node i + 1 hangs from one of the few before it, which makes deep trees.
  const shapes = fc.array(fc.tuple(fc.nat(3), fc.nat(9)), { maxLength: 40, size: "max" });
  fc.assert(
    fc.property(
      shapes,
      fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(20)), { maxLength: 4 }),
      fc.boolean(),
      (shape, questions, directed) => {
        const size = shape.length + 1;
        const list = shape.map(([back, weight], index) => [Math.max(0, index - back), index + 1, weight]);
        const arcs = list.flatMap(([from, to, weight]) => [
          [from, to, weight],
          [to, from, weight],
        ]);
        const climb = (node) => (node === 0 ? [0] : [node, ...climb(list[node - 1][0])]);
        const tree = new RootedTree(graphOf(size, list, { directed, firstNode: 0 }), 0);
        for (const [x, y, steps] of questions) {
          const [a, b] = [x % size, y % size];
          expect([tree.lowestCommonAncestor(a, b), tree.distance(a, b), tree.ancestor(a, steps)]).toEqual([
            climb(a).find((node) => climb(b).includes(node)),
            naiveDistances({ size, arcs }, [a])[b],
            climb(a)[steps],
          ]);
        }
      },
    ),
  );
});

test("takes a long path, rooted in its middle", () => {
  const tree = new RootedTree(longPath(false), 20_000);
  expect([tree.lowestCommonAncestor(0, 49_999), tree.distance(0, 49_999)]).toEqual([20_000, 49_999]);
  expect(() => tree.lowestCommonAncestor(50_000, 0)).toThrow("node 50000");
  expect(() => tree.ancestor(0, 1.5)).toThrow("steps 1.5");
});

test("refuses a graph that is no tree", () => {
  const graph = graphOf(
    3,
    [
      [0, 1],
      [1, 0],
    ],
    { directed: false, firstNode: 0 },
  );
  expect(() => new RootedTree(graph, 0)).toThrow("Not a tree: 3 nodes, 2 edges, and the root reaches 2");
});
