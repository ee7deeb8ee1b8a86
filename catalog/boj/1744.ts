import { defineProblem } from "tsjudge";
import { ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "수 묶기",
  level: "Gold",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [{ input: "7\n-3\n1\n0\n4\n-2\n2\n-1", answer: "15" }],
  input: (io) => io.rows(io.size(1, 49, { name: "N" }), () => io.int(-1000, 1000)),
  // Only neighbours in sorted order are worth tying, so each value stands alone or with the one before.
  answer(values) {
    const sorted = ascending(values);
    let [before, best] = [0, sorted[0]];
    for (let place = 1; place < sorted.length; place++)
      [before, best] = [best, Math.max(best + sorted[place], before + sorted[place - 1] * sorted[place])];
    return best;
  },
  cases: [
    {
      en: "ones, zeros and negative numbers",
      ko: "1과 0과 음수가 섞여 있음",
      make(random) {
        const n = random.size(1, 49, 7);
        return [n, ...random.ints(n, -2, 3)];
      },
    },
  ],
});
