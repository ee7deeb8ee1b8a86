import { defineProblem } from "tsjudge";
import { ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "N과 M (7)",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  examples: [{ input: "2 2\n10 3", answer: "3 3\n3 10\n10 3\n10 10" }],
  input(io) {
    const n = io.size(1, 7, { name: "N", small: 4 });
    const m = io.size(1, n, { name: "M" });
    io.endLine();
    return { m, values: io.distinct(n, 1, 10_000) };
  },
  // Puts each value in turn before every shorter line. One text is far cheaper than 7^7 lists.
  answer({ m, values }) {
    const sorted = ascending(values);
    let text = sorted.join("\n");
    for (let length = 1; length < m; length++)
      text = sorted.map((value) => `${value} ${text.replaceAll("\n", `\n${value} `)}`).join("\n");
    return text;
  },
});
