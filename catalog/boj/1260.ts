import { defineProblem } from "tsjudge";
import { neighboursOf } from "../shared/graphs.ts";
import { ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "DFS와 BFS",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  samples: [
    { input: "4 5 1\n1 2\n1 3\n1 4\n2 4\n3 4", answer: "1 2 4 3\n1 2 3 4" },
    { input: "5 5 3\n5 4\n5 2\n1 2\n3 4\n3 1", answer: "3 1 2 5 4\n3 1 4 2 5" },
    { input: "1000 1 1000\n999 1000", answer: "1000 999\n1000 999" },
  ],
  input(io) {
    // An edge joins two different nodes, so there are at least two.
    const n = io.size(2, 1000, { name: "N", small: 12 });
    const m = io.size(1, 10_000, { name: "M" });
    const start = io.int(1, n);
    return { n, start, edges: io.graph(n, m, { repeats: true }) };
  },
  // A set keeps the order of its visits, and serves as the queue too.
  answer({ n, start, edges }) {
    const neighbours = neighboursOf(n, edges).map(ascending);
    const depthFirst = new Set<number>();
    const visit = (node: number): void => {
      depthFirst.add(node);
      for (const next of neighbours[node]) if (!depthFirst.has(next)) visit(next);
    };
    visit(start);
    const breadthFirst = new Set([start]);
    for (const node of breadthFirst) for (const next of neighbours[node]) breadthFirst.add(next);
    return [[...depthFirst], [...breadthFirst]];
  },
  cases: [
    { en: "the start has no edge", ko: "시작 정점에 간선이 없음", make: () => ["3 1 1", "2 3"] },
    {
      en: "neighbours with one digit and with two",
      ko: "한 자리와 두 자리 번호의 이웃",
      make: () => ["10 2 1", "1 10", "1 2"],
    },
  ],
});
