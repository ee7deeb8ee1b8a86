import { defineProblem } from "tsjudge";
import { largest, sum } from "../shared/lists.ts";

export default defineProblem({
  title: "블로그",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  examples: [
    { input: "5 2\n1 4 1 3 2", answer: "5\n3" },
    { input: "2 1\n0 0", answer: "SAD" },
  ],
  input(io) {
    const n = io.size(1, 250_000, { name: "N" });
    const days = io.int(1, n);
    io.endLine();
    return { days, visitors: io.ints(n, 0, 8000) };
  },
  // A sliding window.
  answer({ days, visitors }) {
    const totals = [sum(visitors.slice(0, days))];
    for (let day = days; day < visitors.length; day++)
      totals.push(totals.at(-1)! + visitors[day] - visitors[day - days]);
    const most = largest(totals);
    return most === 0 ? ["SAD"] : [most, totals.filter((total) => total === most).length];
  },
});
