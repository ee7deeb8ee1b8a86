import { defineProblem } from "tsjudge";
import { costsFrom } from "../shared/graphs.ts";
import { edgesUpwards } from "../shared/trees.ts";

export default defineProblem({
  title: "노드사이의 거리",
  level: "Gold",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [{ input: "4 2\n2 1 5\n2 3 1\n4 2 7\n1 4\n3 2", answer: "12\n1" }],
  input(io) {
    const n = io.size(2, 1000, { name: "N" });
    const m = io.size(1, 1000, { name: "M" });
    const edges = io.tree(n, {}, () => io.int(1, 10_000));
    return { n, edges, pairs: io.rows(m, () => io.ints(2, 1, n)) };
  },
  // The node further from the root climbs, until the two meet.
  answer({ n, edges, pairs }) {
    const depths = costsFrom(n, edges, 1);
    const parents = new Map(edgesUpwards(n, edges, 1));
    return pairs.map(([from, to]) => {
      let [a, b] = [from, to];
      while (a !== b)
        if (depths[a] > depths[b]) a = parents.get(a)!;
        else b = parents.get(b)!;
      return depths[from] + depths[to] - 2 * depths[a];
    });
  },
});
