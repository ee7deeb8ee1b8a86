import { defineProblem } from "tsjudge";
import { shuffled } from "../shared/choices.ts";

type Tree = Map<string, string[]>;

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** The node itself goes at `place` among its two subtrees. */
function walk(tree: Tree, node: string, place: number): string {
  if (node === ".") return "";
  return tree
    .get(node)!
    .map((child) => walk(tree, child, place))
    .toSpliced(place, 0, node)
    .join("");
}

export default defineProblem({
  title: "트리 순회",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [{ input: "5\nA B C\nB . D\nC E .\nD . .\nE . .", answer: "ABDCE\nBDAEC\nDBECA" }],
  input(io) {
    const nodes = LETTERS.slice(0, io.size(1, 26, { name: "N" })).split("");
    const child = (): string => io.oneOf([".", ...nodes.slice(1)]);
    const tree: Tree = new Map(io.rows(nodes.length, () => [io.oneOf(nodes), [child(), child()]]));
    const children = [...tree.values()].flat().filter((node) => node !== ".");
    io.require(tree.size === nodes.length, "a node has two lines");
    io.require(new Set(children).size === children.length, "a node has two parents");
    io.require(walk(tree, "A", 0).length === nodes.length, "a node is not below A");
    return tree;
  },
  // Each node's line comes after its parent's, which programs that insert the nodes one by one rely on.
  random(random) {
    const lines = [["A", ".", "."]];
    for (const node of shuffled(random, LETTERS.slice(1, random.size(1, 26)).split(""))) {
      const parent = random.pick(lines.filter((line) => line.includes(".")));
      parent[random.pick([1, 2].filter((side) => parent[side] === "."))] = node;
      lines.push([node, ".", "."]);
    }
    return [lines.length, ...lines];
  },
  // One recursive walk for each place of the root.
  answer: (tree) => [0, 1, 2].map((place) => walk(tree, "A", place)),
});
