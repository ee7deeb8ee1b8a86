import { defineProblem } from "tsjudge";
import { ascending, sum } from "../shared/lists.ts";

export default defineProblem({
  title: "solved.ac",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 1024,
  examples: [
    { input: "5\n30\n2\n10\n1\n5", answer: "6" },
    { input: "0", answer: "0" },
  ],
  input: (io) => io.rows(io.size(0, 300_000, { name: "n", small: 12 }), () => io.int(1, 30)),
  // Sorts, trims both ends, and rounds halves up.
  answer(opinions) {
    const trimmed = Math.round((opinions.length * 15) / 100);
    const kept = ascending(opinions).slice(trimmed, opinions.length - trimmed);
    return kept.length === 0 ? 0 : Math.round(sum(kept) / kept.length);
  },
});
