import { defineProblem } from "tsjudge";
import { permutations } from "../shared/choices.ts";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "N과 M (1)",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  examples: [{ input: "3 2", answer: "1 2\n1 3\n2 1\n2 3\n3 1\n3 2" }],
  input(io) {
    const n = io.size(1, 8, { name: "N", small: 6 });
    return { n, m: io.size(1, n, { name: "M" }) };
  },
  // The library lists permutations in dictionary order.
  answer: ({ n, m }) => [
    ...permutations(
      listOf(n, (index) => index + 1),
      m,
    ),
  ],
});
