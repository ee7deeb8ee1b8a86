import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "수열",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [{ input: "5 2\n-3 4 -1 5 -9", answer: "4" }],
  input(io) {
    const n = io.size(2, 100_000, { name: "N" });
    const days = io.int(1, n);
    io.endLine();
    return { days, temperatures: io.ints(n, -100, 100) };
  },
  // A sliding window.
  answer({ days, temperatures }) {
    let total = sum(temperatures.slice(0, days));
    let best = total;
    for (let day = days; day < temperatures.length; day++) {
      total += temperatures[day] - temperatures[day - days];
      best = Math.max(best, total);
    }
    return best;
  },
});
