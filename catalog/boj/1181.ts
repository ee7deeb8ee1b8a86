import { defineProblem } from "tsjudge";
import { byText } from "../shared/lists.ts";

export default defineProblem({
  title: "단어 정렬",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 256,
  examples: [{ input: "5\ntree\nsky\nox\nsea\nsky", answer: "ox\nsea\nsky\ntree" }],
  input: (io) => io.rows(io.size(1, 20_000, { name: "N" }), () => io.word([1, 50], "a-z")),
  // Drops repeats, and sorts by length and then by text.
  answer: (words) => [...new Set(words)].toSorted((a, b) => a.length - b.length || byText(a, b)),
});
