import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "동전 2",
  level: "Gold",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  samples: [{ input: "3 15\n1\n5\n12", answer: "3" }],
  input(io) {
    const n = io.size(1, 100, { name: "n" });
    const target = io.size(1, 10_000, { name: "k", small: 40 });
    return { target, coins: io.rows(n, () => io.int(1, 100_000)) };
  },
  // The fewest coins for each total, one kind at a time.
  answer({ target, coins }) {
    const fewest = listOf(target + 1, (total) => (total === 0 ? 0 : Infinity));
    for (const coin of coins)
      for (let total = coin; total <= target; total++)
        fewest[total] = Math.min(fewest[total], fewest[total - coin] + 1);
    return fewest[target] < Infinity ? fewest[target] : -1;
  },
  cases: [
    { en: "the largest coin is a bad start", ko: "가장 큰 동전부터 쓰면 손해", make: () => ["3 8", 1, 4, 5] },
    { en: "the answer is 10,000 coins", ko: "동전 10,000개가 필요함", make: () => ["2 10000", 100_000, 1] },
  ],
});
