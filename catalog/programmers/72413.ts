import { defineProblem } from "tsjudge";
import { costsFrom, hopsFrom, neighboursOf } from "../shared/graphs.ts";
import { listOf, smallest } from "../shared/lists.ts";

export default defineProblem({
  title: "합승 택시 요금",
  level: 3,
  efficiency: true,
  samples: [
    {
      input: [
        6,
        4,
        6,
        2,
        [
          [4, 1, 10],
          [3, 5, 24],
          [5, 6, 2],
          [3, 1, 41],
          [5, 1, 24],
          [4, 6, 50],
          [2, 4, 66],
          [2, 3, 22],
          [1, 6, 25],
        ],
      ],
      answer: 82,
    },
    {
      input: [
        7,
        3,
        4,
        1,
        [
          [5, 7, 9],
          [4, 6, 4],
          [3, 6, 1],
          [3, 2, 3],
          [2, 1, 6],
        ],
      ],
      answer: 14,
    },
    {
      input: [
        6,
        4,
        5,
        6,
        [
          [2, 6, 6],
          [6, 3, 7],
          [4, 6, 7],
          [6, 5, 11],
          [2, 5, 12],
          [5, 3, 20],
          [2, 4, 8],
          [4, 3, 9],
        ],
      ],
      answer: 18,
    },
  ],
  input(io) {
    const n = io.json(() => io.size(3, 200, { small: 7 }));
    const s = io.json(() => io.int(1, n));
    const a = io.json(() => io.int(1, n, { not: s }));
    const b = io.json(() =>
      io.oneOf(listOf(n, (index) => index + 1).filter((node) => node !== s && node !== a)),
    );
    const fares = io.json(() => io.graph(n, [2, (n * (n - 1)) / 2], {}, () => io.int(1, 100_000)));
    const hops = hopsFrom(neighboursOf(n, fares), s);
    io.require(hops[a] + hops[b] < Infinity, "a home cannot be reached");
    return { n, s, a, b, fares };
  },
  // They part at the point with the least total fare to s, a and b.
  answer({ n, s, a, b, fares }) {
    const [fromS, fromA, fromB] = [s, a, b].map((node) => costsFrom(n, fares, node));
    return smallest(fromS.map((fare, node) => fare + fromA[node] + fromB[node]));
  },
  cases: [
    {
      en: "one long road with the highest fares",
      ko: "모든 요금이 최대인 긴 외길",
      make: () => [200, 1, 199, 200, listOf(199, (index) => [index + 1, index + 2, 100_000])],
    },
  ],
});
