import { defineProblem } from "tsjudge";
import { UnionFind } from "../../problems/lib/union-find.ts";

export default defineProblem({
  title: "연결 요소의 개수",
  level: "Silver",
  timeLimitMs: 3000,
  memoryLimitMb: 512,
  examples: [{ input: "5 2\n3 1\n2 3", answer: "3" }],
  input(io) {
    const n = io.size(1, 1000, { name: "N" });
    const m = io.size(0, (n * (n - 1)) / 2, { name: "M" });
    return { n, edges: io.graph(n, m) };
  },
  // Each edge that joins two groups leaves one fewer.
  answer({ n, edges }) {
    const groups = new UnionFind(n + 1);
    return n - edges.filter(([u, v]) => groups.union(u, v)).length;
  },
});
