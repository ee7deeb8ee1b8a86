import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "N과 M (3)",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  examples: [{ input: "2 2", answer: "1 1\n1 2\n2 1\n2 2" }],
  input(io) {
    const n = io.size(1, 7, { name: "N", small: 5 });
    return { n, m: io.size(1, n, { name: "M" }) };
  },
  // Put each number before each shorter line.
  answer({ n, m }) {
    const numbers = listOf(n, (index) => String(index + 1));
    let lines = numbers;
    for (let length = 1; length < m; length++)
      lines = numbers.flatMap((first) => lines.map((rest) => `${first} ${rest}`));
    return lines;
  },
});
