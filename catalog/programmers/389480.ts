import { defineProblem } from "tsjudge";
import { listOf, sum } from "../shared/lists.ts";

export default defineProblem({
  title: "완전범죄",
  level: 2,
  samples: [
    {
      input: [
        [
          [1, 2],
          [2, 3],
          [2, 1],
        ],
        4,
        4,
      ],
      answer: 2,
    },
    {
      input: [
        [
          [1, 2],
          [2, 3],
          [2, 1],
        ],
        1,
        7,
      ],
      answer: 0,
    },
    {
      input: [
        [
          [3, 3],
          [3, 3],
        ],
        7,
        1,
      ],
      answer: 6,
    },
    {
      input: [
        [
          [3, 3],
          [3, 3],
        ],
        6,
        1,
      ],
      answer: -1,
    },
  ],
  input(io) {
    const info = io.json(() => io.rows([1, 40], () => io.ints(2, 1, 3)));
    const n = io.json(() => io.size(1, 120, { small: 15 }));
    const m = io.json(() => io.size(1, 120, { small: 15 }));
    return { info, n, m };
  },
  // A knapsack: B spares A as many traces as fit under m.
  answer({ info, n, m }) {
    const spared = listOf(m, () => 0);
    for (const [a, b] of info)
      for (let room = m - 1; room >= b; room--) spared[room] = Math.max(spared[room], spared[room - b] + a);
    const traces = sum(info.map(([a]) => a)) - spared[m - 1];
    return traces < n ? traces : -1;
  },
});
