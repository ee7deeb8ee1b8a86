import { defineProblem } from "tsjudge";
import { gridOf } from "../shared/grids.ts";

export default defineProblem({
  title: "경로 찾기",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "3\n0 1 0\n1 0 1\n0 0 0", answer: "1 1 1\n1 1 1\n0 0 0" }],
  input(io) {
    const n = io.size(1, 100, { name: "N", small: 6 });
    return io.grid(n, n, [0, 1], { diagonal: 0 });
  },
  // Floyd-Warshall, on reachability.
  answer(edges) {
    const reaches = edges.map((row) => row.slice());
    for (let via = 0; via < reaches.length; via++)
      for (const row of reaches)
        if (row[via]) for (let to = 0; to < row.length; to++) row[to] |= reaches[via][to];
    return reaches;
  },
  cases: [
    {
      en: "one long path, in shuffled order",
      ko: "정점 번호가 뒤섞인 긴 경로 하나",
      make(random) {
        const path = random.permutation(random.size(2, 100, 7));
        const edges = gridOf(path.length, path.length, () => 0);
        for (let step = 1; step < path.length; step++) edges[path[step - 1] - 1][path[step] - 1] = 1;
        return [path.length, ...edges];
      },
    },
  ],
});
