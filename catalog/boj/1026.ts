import { defineProblem } from "tsjudge";
import { sum, ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "보물",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [{ input: "3\n2 10 1\n4 0 3", answer: "10" }],
  input(io) {
    const n = io.size(1, 50, { name: "N" });
    return io.rows(2, () => io.ints(n, 0, 100));
  },
  // The smallest of one list meets the largest of the other.
  answer([a, b]) {
    const falling = ascending(b).toReversed();
    return sum(ascending(a).map((value, index) => value * falling[index]));
  },
});
