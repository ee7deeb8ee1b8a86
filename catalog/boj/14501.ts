import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "퇴사",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 512,
  examples: [{ input: "4\n2 10\n1 7\n2 5\n2 100", answer: "15" }],
  input(io) {
    const n = io.size(1, 15, { name: "N" });
    io.endLine();
    return io.rows(n, () => ({ days: io.int(1, 5), pay: io.int(1, 1000) }));
  },
  // From the last day back: the most that can be earned from each day on.
  answer(jobs) {
    const best = listOf(jobs.length + 1, () => 0);
    for (let day = jobs.length - 1; day >= 0; day--) {
      const { days, pay } = jobs[day];
      best[day] = Math.max(best[day + 1], day + days <= jobs.length ? pay + best[day + days] : 0);
    }
    return best[0];
  },
});
