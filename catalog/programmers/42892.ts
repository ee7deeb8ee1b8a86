import { defineProblem, type Random } from "tsjudge";
import { shuffled } from "../shared/choices.ts";
import { ascending, largest, listOf } from "../shared/lists.ts";

const LIMIT = 100_000;

/** The highest point is the root, and splits the rest by x. `levels` has the ys at each depth. */
function walk(points: number[][]): { orders: number[][]; levels: Set<number>[] } {
  const [preorder, postorder]: number[][] = [[], []];
  const levels: Set<number>[] = [];
  const visit = (nodes: number[], depth: number): void => {
    if (nodes.length === 0) return;
    const [root] = nodes;
    const [x, y] = points[root];
    (levels[depth] ??= new Set()).add(y);
    preorder.push(root + 1);
    visit(
      nodes.filter((node) => points[node][0] < x),
      depth + 1,
    );
    visit(
      nodes.filter((node) => points[node][0] > x),
      depth + 1,
    );
    postorder.push(root + 1);
  };
  visit(
    [...points.keys()].sort((a, b) => points[b][1] - points[a][1]),
    0,
  );
  return { orders: [preorder, postorder], levels };
}

function isLegal(points: number[][]): boolean {
  if (points.length < 1 || points.length > 10_000) return false;
  if (!points.every((point) => point.length === 2 && point.every((value) => value >= 0 && value <= LIMIT)))
    return false;
  const { orders, levels } = walk(points);
  const ys = levels.flatMap((level) => [...level]);
  return (
    orders[0].length === points.length &&
    levels.length <= 1000 &&
    new Set(ys).size === levels.length &&
    ys.length === levels.length
  );
}

function makeTree(random: Random): number[][] {
  const count = random.size(1, 10_000);
  const depthsOf = (nodes: number, depth: number): number[] => {
    if (nodes === 0) return [];
    const left = depth < 900 ? random.int(0, nodes - 1) : nodes >> 1;
    return [...depthsOf(left, depth + 1), depth, ...depthsOf(nodes - 1 - left, depth + 1)];
  };
  const depths = depthsOf(count, 0);
  const most = Math.min(LIMIT, random.pick([2 * count, LIMIT]));
  const xs = ascending(random.distinct(count, 0, most));
  const ys = ascending(random.distinct(largest(depths) + 1, 0, most)).reverse();
  return shuffled(
    random,
    depths.map((depth, index) => [xs[index], ys[depth]]),
  );
}

export default defineProblem({
  title: "길 찾기 게임",
  level: 3,
  samples: [
    {
      input: [
        [
          [5, 3],
          [11, 5],
          [13, 3],
          [3, 5],
          [6, 1],
          [1, 3],
          [8, 6],
          [7, 2],
          [2, 2],
        ],
      ],
      answer: [
        [7, 4, 6, 9, 1, 8, 5, 2, 3],
        [9, 6, 5, 8, 1, 4, 3, 2, 7],
      ],
    },
  ],
  input: (io) => ({ nodeinfo: io.json(() => io.built(makeTree, isLegal)) }),
  answer: ({ nodeinfo }) => walk(nodeinfo).orders,
  cases: [
    {
      en: "one chain, 1000 levels deep",
      ko: "깊이 1000의 한 줄짜리 트리",
      make: () => [listOf(1000, (index) => [index, index])],
    },
  ],
});
