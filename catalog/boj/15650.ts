import { defineProblem } from "tsjudge";
import { combinations } from "../shared/choices.ts";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "N과 M (2)",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  samples: [
    { input: "3 1", answer: "1\n2\n3" },
    { input: "4 2", answer: "1 2\n1 3\n1 4\n2 3\n2 4\n3 4" },
    { input: "4 4", answer: "1 2 3 4" },
  ],
  input(io) {
    const n = io.size(1, 8, { name: "N" });
    return { n, m: io.int(1, n) };
  },
  // Combinations come in dictionary order.
  answer: ({ n, m }) => [
    ...combinations(
      listOf(n, (index) => index + 1),
      m,
    ),
  ],
});
