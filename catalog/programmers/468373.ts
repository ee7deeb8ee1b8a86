import { defineProblem } from "tsjudge";
import { neighboursOf } from "../shared/graphs.ts";
import { largest } from "../shared/lists.ts";

export default defineProblem({
  title: "바이러스 파이프",
  level: 2,
  samples: [
    {
      input: [
        10,
        1,
        [
          [1, 2, 1],
          [1, 3, 1],
          [1, 4, 3],
          [1, 5, 2],
          [5, 6, 1],
          [5, 7, 1],
          [2, 8, 3],
          [2, 9, 2],
          [9, 10, 1],
        ],
        2,
      ],
      answer: 6,
    },
    {
      input: [
        7,
        6,
        [
          [1, 2, 3],
          [1, 4, 3],
          [4, 5, 1],
          [5, 6, 1],
          [3, 6, 2],
          [3, 7, 2],
        ],
        3,
      ],
      answer: 7,
    },
  ],
  input(io) {
    const n = io.json(() => io.size(2, 100, { name: "n" }));
    const infection = io.json(() => io.int(1, n));
    const edges = io.json(() => io.tree(n, { ordered: true }, () => io.int(1, 3)));
    return { n, infection, edges, k: io.json(() => io.size(1, 10, { name: "k", small: 4 })) };
  },
  // Tries every order of types in which none comes twice in a row.
  answer({ n, infection, edges, k }) {
    const pipes = [1, 2, 3].map((type) =>
      neighboursOf(
        n,
        edges.filter((edge) => edge[2] === type),
      ),
    );
    const most = (infected: Set<number>, last: number, left: number): number => {
      if (left === 0) return infected.size;
      return largest(
        pipes.map((neighbours, type) => {
          if (type === last) return 0;
          const spread = new Set(infected);
          for (const node of spread) for (const next of neighbours[node]) spread.add(next);
          return most(spread, type, left - 1);
        }),
      );
    };
    return most(new Set([infection]), -1, k);
  },
});
