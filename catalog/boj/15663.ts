import { defineProblem } from "tsjudge";
import { permutations } from "../shared/choices.ts";
import { ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "N과 M (9)",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  samples: [
    { input: "3 1\n4 4 2", answer: "2\n4" },
    { input: "4 2\n9 7 9 1", answer: "1 7\n1 9\n7 1\n7 9\n9 1\n9 7\n9 9" },
    { input: "4 4\n1 1 1 1", answer: "1 1 1 1" },
  ],
  input(io) {
    const n = io.size(1, 8, { name: "N", small: 5 });
    const m = io.size(1, n, { name: "M" });
    io.endLine();
    return { m, values: io.ints(n, 1, 10_000) };
  },
  // Among the permutations of the sorted list, first occurrences are in dictionary order.
  answer: ({ m, values }) => [
    ...new Set(Array.from(permutations(ascending(values), m), (row) => row.join(" "))),
  ],
  cases: [
    {
      en: "different sequences have the same digits",
      ko: "이어 붙이면 같아지는 서로 다른 수열",
      make: () => ["3 2", "1 11 111"],
    },
  ],
});
