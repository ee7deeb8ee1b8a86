import { defineProblem } from "tsjudge";
import { costsFrom } from "../shared/graphs.ts";

export default defineProblem({
  title: "배달",
  level: 2,
  samples: [
    {
      input: [
        5,
        [
          [1, 2, 1],
          [2, 3, 3],
          [5, 2, 2],
          [1, 4, 2],
          [5, 3, 1],
          [5, 4, 2],
        ],
        3,
      ],
      answer: 4,
    },
    {
      input: [
        6,
        [
          [1, 2, 1],
          [1, 3, 2],
          [2, 3, 2],
          [3, 4, 3],
          [3, 5, 2],
          [3, 5, 3],
          [5, 6, 1],
        ],
        4,
      ],
      answer: 4,
    },
  ],
  input(io) {
    // There is at least one road, and it joins two villages.
    const N = io.json(() => io.size(2, 50));
    const road = io.json(() =>
      io.graph(N, [N - 1, 2000], { connected: true, repeats: true }, () => io.int(1, 10_000)),
    );
    const listed = new Set(road.map(([a, b, time]) => [Math.min(a, b), Math.max(a, b), time].join()));
    io.require(listed.size === road.length, "a road is listed twice");
    return { N, road, K: io.json(() => io.int(1, 500_000)) };
  },
  // Shortest times from village 1.
  answer: ({ N, road, K }) => costsFrom(N, road, 1).filter((time) => time <= K).length,
  cases: [
    {
      en: "the slower of two roads between the same villages comes last",
      ko: "같은 두 마을을 잇는 도로 중 더 느린 것이 나중에 나옴",
      make: () => [
        2,
        [
          [1, 2, 1],
          [2, 1, 5],
        ],
        1,
      ],
    },
    {
      en: "detours are quicker, and K is close to the times",
      ko: "돌아가는 길이 더 빠르고 K가 배달 시간과 비슷함",
      make(random) {
        const n = random.size(2, 50);
        const edges = random.graph(n, random.int(n - 1, (n * (n - 1)) / 2), { connected: true });
        return [n, edges.map((ends) => [...ends, random.int(1, 9)]), random.int(1, 12)];
      },
    },
  ],
});
