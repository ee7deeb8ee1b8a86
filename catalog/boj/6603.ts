import { defineProblem } from "tsjudge";
import { combinations } from "../shared/choices.ts";

export default defineProblem({
  title: "로또",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [
    {
      input: "7 1 2 3 4 5 9 10\n0",
      answer:
        "1 2 3 4 5 9\n1 2 3 4 5 10\n1 2 3 4 9 10\n1 2 3 5 9 10\n1 2 4 5 9 10\n1 3 4 5 9 10\n2 3 4 5 9 10",
    },
  ],
  // The statement does not bound the number of tests.
  input: (io) =>
    io.until("0", [1, 10], () => {
      const set = io.ints(io.size(7, 12, { name: "k", small: 9 }), 1, 49, { distinct: true, sorted: true });
      io.endLine();
      return set;
    }),
  // Combinations of a sorted set come in dictionary order.
  answer: (sets) =>
    sets.map((set) => Array.from(combinations(set, 6), (ticket) => ticket.join(" ")).join("\n")).join("\n\n"),
});
