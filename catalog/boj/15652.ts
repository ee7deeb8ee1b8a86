import { defineProblem } from "tsjudge";
import { combinations } from "../shared/choices.ts";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "N과 M (4)",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  examples: [{ input: "3 2", answer: "1 1\n1 2\n1 3\n2 2\n2 3\n3 3" }],
  input(io) {
    const n = io.size(1, 8, { name: "N" });
    return { n, m: io.size(1, n, { name: "M" }) };
  },
  // Taking its place from each number of a rising list gives a list that never falls, and every such list.
  answer: ({ n, m }) =>
    [
      ...combinations(
        listOf(n + m - 1, (index) => index + 1),
        m,
      ),
    ].map((rising) => rising.map((value, place) => value - place)),
});
