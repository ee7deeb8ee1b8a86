import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

const SINGLES = listOf(20, (index) => index + 1);
const THROWS = [
  ...[...SINGLES, 50].map((points) => [points, 1]),
  ...SINGLES.flatMap((points) => [
    [2 * points, 0],
    [3 * points, 0],
  ]),
];

export default defineProblem({
  title: "카운트 다운",
  level: 3,
  samples: [
    { input: [21], answer: [1, 0] },
    { input: [58], answer: [2, 2] },
  ],
  input: (io) => ({ target: io.json(() => io.size(1, 100_000, { name: "target", small: 400 })) }),
  // For each score: the fewest darts, and then the most singles and bulls, over the last throw.
  answer({ target }) {
    const best = [[0, 0]];
    for (let score = 1; score <= target; score++) {
      let [darts, singles] = [Infinity, 0];
      for (const [points, isSingle] of THROWS) {
        if (points > score) continue;
        const [count, plain] = [best[score - points][0] + 1, best[score - points][1] + isSingle];
        if (count < darts || (count === darts && plain > singles)) [darts, singles] = [count, plain];
      }
      best.push([darts, singles]);
    }
    return best[target];
  },
});
