import { defineProblem } from "tsjudge";
import { UnionFind } from "../../problems/lib/union-find.ts";
import { cellsWhere, gridOf } from "../shared/grids.ts";

export default defineProblem({
  title: "네트워크",
  level: 3,
  samples: [
    {
      input: [
        3,
        [
          [1, 1, 0],
          [1, 1, 0],
          [0, 0, 1],
        ],
      ],
      answer: 2,
    },
    {
      input: [
        3,
        [
          [1, 1, 0],
          [1, 1, 1],
          [0, 1, 1],
        ],
      ],
      answer: 1,
    },
  ],
  input(io) {
    const n = io.json(() => io.size(1, 200, { name: "n" }));
    const computers = io.json(() => io.grid(n, n, [0, 1], { symmetric: true, diagonal: 1 }));
    return { n, computers };
  },
  // Each link that joins two networks leaves one fewer.
  answer({ n, computers }) {
    const groups = new UnionFind(n);
    let networks = n;
    for (const [from, to] of cellsWhere(computers, (link) => link === 1))
      if (groups.union(from, to)) networks--;
    return networks;
  },
  cases: [
    {
      en: "few links, in no order",
      ko: "순서 없이 드문드문 이어진 컴퓨터",
      make(random) {
        const n = random.size(4, 200);
        const computers = gridOf(n, n, (row, column) => Number(row === column));
        for (const [a, b] of random.graph(n, random.int(n - 3, n - 1), { fromZero: true }))
          computers[a][b] = computers[b][a] = 1;
        return [n, computers];
      },
    },
  ],
});
