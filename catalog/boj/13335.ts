import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "트럭",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  examples: [{ input: "3 2 10\n6 4 7", answer: "6" }],
  input(io) {
    const n = io.size(1, 1000, { name: "n" });
    const length = io.size(1, 100, { name: "w" });
    const limit = io.size(10, 1000, { name: "L" });
    io.endLine();
    return { length, limit, weights: io.ints(n, 1, 10) };
  },
  // Each truck enters after the one before, and once enough of those ahead have left.
  answer({ length, limit, weights }) {
    const entered: number[] = [];
    let [time, load, front] = [0, 0, 0];
    for (const weight of weights) {
      time++;
      for (load += weight; load > limit; load -= weights[front++])
        time = Math.max(time, entered[front] + length);
      entered.push(time);
    }
    return time + length;
  },
  cases: [
    {
      en: "a long bridge that holds one truck at a time",
      ko: "긴 다리를 한 대씩만 건널 수 있음",
      make: () => ["1000 100 10", listOf(1000, () => 10)],
    },
  ],
});
