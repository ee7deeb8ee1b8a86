import { defineProblem } from "tsjudge";
import { sum, ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "ATM",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "5\n3 1 4 3 2", answer: "32" }],
  input(io) {
    const n = io.size(1, 1000, { name: "N" });
    io.endLine();
    return io.ints(n, 1, 1000);
  },
  // The quickest go first, and each one's time counts for all who are still in line.
  answer: (minutes) => sum(ascending(minutes).map((time, place) => time * (minutes.length - place))),
});
