import { defineProblem } from "tsjudge";
import { upperBound } from "../../problems/lib/search/binary-search.ts";
import { popcount } from "../../problems/lib/numbers/integers.ts";
import { ascending, listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "외벽 점검",
  level: 3,
  samples: [
    { input: [12, [1, 5, 6, 10], [1, 2, 3, 4]], answer: 2 },
    { input: [12, [1, 3, 4, 9, 10], [3, 5, 7]], answer: 1 },
  ],
  input(io) {
    const n = io.json(() => io.size(1, 200, { name: "n", small: 40 }));
    const weak = io.json(() => io.ints([1, Math.min(n, 15)], 0, n - 1, { distinct: true, sorted: true }));
    return { n, weak, dist: io.json(() => io.ints([1, 8], 1, 100)) };
  },
  // From each first point: how many points in a row each set of friends can cover.
  answer({ n, weak, dist }) {
    let fewest = Infinity;
    for (const first of weak) {
      const points = ascending(weak.map((point) => (point - first + n) % n));
      const covered = listOf(1 << dist.length, () => 0);
      for (const [sent, done] of covered.entries()) {
        if (done === points.length) fewest = Math.min(fewest, popcount(sent));
        else
          for (const [friend, reach] of dist.entries()) {
            const next = sent | (1 << friend);
            if (next !== sent)
              covered[next] = Math.max(covered[next], upperBound(points, points[done] + reach));
          }
      }
    }
    return fewest < Infinity ? fewest : -1;
  },
  cases: [
    {
      en: "short walks, so that several friends are needed",
      ko: "이동 거리가 짧아 여러 친구가 필요함",
      make(random) {
        const points = random.size(3, 15, 8);
        const n = points * random.int(2, 4);
        return [n, ascending(random.distinct(points, 0, n - 1)), random.ints(random.size(2, 8, 5), 1, 7)];
      },
    },
  ],
});
