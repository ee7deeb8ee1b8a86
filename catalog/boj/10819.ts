import { defineProblem } from "tsjudge";
import { permutations } from "../shared/choices.ts";
import { largest, sum } from "../shared/lists.ts";

export default defineProblem({
  title: "차이를 최대로",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "4\n1 2 4 8", answer: "16" }],
  input(io) {
    const n = io.size(3, 8, { name: "N", small: 6 });
    io.endLine();
    return io.ints(n, -100, 100);
  },
  // Tries every order.
  answer: (values) =>
    largest(
      Array.from(permutations(values), (order) =>
        sum(order.slice(1).map((value, before) => Math.abs(value - order[before]))),
      ),
    ),
});
