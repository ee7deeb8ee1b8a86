import { defineProblem } from "tsjudge";
import { permutations } from "../shared/choices.ts";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "모든 순열",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "2", answer: "1 2\n2 1" }],
  input: (io) => io.size(1, 8, { name: "N", small: 6 }),
  // Permutations of a sorted list come in dictionary order.
  answer: (n) => [...permutations(listOf(n, (index) => index + 1))],
});
