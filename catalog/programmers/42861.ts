import { defineProblem } from "tsjudge";
import { UnionFind } from "../../problems/lib/union-find.ts";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "섬 연결하기",
  level: 3,
  samples: [
    {
      input: [
        4,
        [
          [0, 1, 1],
          [0, 2, 2],
          [1, 2, 5],
          [1, 3, 1],
          [2, 3, 8],
        ],
      ],
      answer: 4,
    },
  ],
  input(io) {
    const n = io.json(() => io.size(1, 100));
    // The statement does not bound the costs.
    return {
      n,
      costs: io.json(() =>
        io.graph(n, [0, 4950], { connected: true, fromZero: true }, () => io.int(1, 1000)),
      ),
    };
  },
  // Kruskal's algorithm: the cheapest bridges that join two groups.
  answer({ n, costs }) {
    const groups = new UnionFind(n);
    return sum(costs.toSorted((a, b) => a[2] - b[2]).map(([a, b, cost]) => (groups.union(a, b) ? cost : 0)));
  },
  cases: [
    {
      en: "two groups form apart, and are then joined",
      ko: "따로 생긴 두 그룹이 나중에 합쳐짐",
      make: () => [
        4,
        [
          [0, 1, 1],
          [2, 3, 1],
          [1, 3, 2],
          [0, 2, 3],
        ],
      ],
    },
  ],
});
