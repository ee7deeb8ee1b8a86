import { defineProblem } from "tsjudge";
import { Heap } from "../../problems/lib/heap.ts";
import { listOf, smallest } from "../shared/lists.ts";

export default defineProblem({
  title: "등산코스 정하기",
  level: 3,
  samples: [
    {
      input: [
        6,
        [
          [1, 2, 3],
          [2, 3, 5],
          [2, 4, 2],
          [2, 5, 4],
          [3, 4, 4],
          [4, 5, 3],
          [4, 6, 1],
          [5, 6, 1],
        ],
        [1, 3],
        [5],
      ],
      answer: [5, 3],
    },
    {
      input: [
        7,
        [
          [1, 4, 4],
          [1, 6, 1],
          [1, 7, 3],
          [2, 5, 2],
          [3, 7, 4],
          [5, 6, 6],
        ],
        [1],
        [2, 3, 4],
      ],
      answer: [3, 4],
    },
    {
      input: [
        7,
        [
          [1, 2, 5],
          [1, 4, 1],
          [2, 3, 1],
          [2, 6, 7],
          [4, 5, 1],
          [5, 6, 1],
          [6, 7, 1],
        ],
        [3, 7],
        [1, 5],
      ],
      answer: [5, 1],
    },
    {
      input: [
        5,
        [
          [1, 3, 10],
          [1, 4, 20],
          [2, 3, 4],
          [2, 4, 6],
          [3, 5, 20],
          [4, 5, 6],
        ],
        [1, 2],
        [5],
      ],
      answer: [5, 6],
    },
  ],
  input(io) {
    const n = io.json(() => io.size(2, 50_000, { name: "n" }));
    const most = Math.min(200_000, (n * (n - 1)) / 2);
    const paths = io.json(() =>
      io.graph(n, [n - 1, most], { connected: true, ordered: true }, () => io.int(1, 10_000_000)),
    );
    const gates = io.json(() => io.distinct([1, n - 1], 1, n));
    const taken = new Set(gates);
    const others = listOf(n, (index) => index + 1).filter((node) => !taken.has(node));
    const summits = io.json(() => io.shuffled(others, [1, others.length]));
    return { n, paths, gates, summits };
  },
  // Dijkstra from all gates at once, on the longest path so far, and never onwards from a summit.
  answer({ n, paths, gates, summits }) {
    const trails = listOf(n + 1, (): number[][] => []);
    for (const [a, b, time] of paths) {
      trails[a].push([b, time]);
      trails[b].push([a, time]);
    }
    for (const summit of summits) trails[summit] = [];
    const intensities = trails.map(() => Infinity);
    const open = new Heap<number[]>((a, b) => a[1] - b[1]);
    for (const gate of gates) open.push([gate, 0]);
    while (open.size > 0) {
      const [node, intensity] = open.pop()!;
      if (intensities[node] < Infinity) continue;
      intensities[node] = intensity;
      for (const [next, time] of trails[node])
        if (intensities[next] === Infinity) open.push([next, Math.max(intensity, time)]);
    }
    const least = smallest(summits.map((summit) => intensities[summit]));
    return [smallest(summits.filter((summit) => intensities[summit] === least)), least];
  },
  cases: [
    {
      en: "one gate, two summits and many equal paths",
      ko: "출입구 하나, 산봉우리 둘에 시간이 같은 등산로가 많음",
      make(random) {
        const n = random.size(4, 50_000);
        const paths = random.graph(n, n + 1, { connected: true, ordered: true });
        const [gate, ...summits] = random.distinct(3, 1, n);
        return [n, paths.map((path) => [...path, random.int(1, 4)]), [gate], summits];
      },
    },
  ],
});
