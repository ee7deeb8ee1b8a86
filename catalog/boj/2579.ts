import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "계단 오르기",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [
    { input: "4\n5\n7\n9\n1", answer: "15" },
    { input: "1\n3", answer: "3" },
  ],
  input: (io) => io.rows(io.size(1, 300, { name: "N" }), () => io.int(1, 10_000)),
  // The best score on each stair, reached over a gap or from the stair just below.
  answer(scores) {
    let [overGap, adjacent, bestBelow] = [scores[0], -Infinity, 0];
    for (const score of scores.slice(1))
      [overGap, adjacent, bestBelow] = [bestBelow + score, overGap + score, Math.max(overGap, adjacent)];
    return Math.max(overGap, adjacent);
  },
});
