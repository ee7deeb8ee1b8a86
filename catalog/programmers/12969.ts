import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "직사각형 별찍기",
  level: 1,
  samples: [{ input: "5 3", answer: "*****\n*****\n*****" }],
  input: (io) => ({ n: io.size(1, 1000, { name: "n" }), m: io.size(1, 1000, { name: "m" }) }),
  // The width comes first.
  answer: ({ n, m }) => listOf(m, () => "*".repeat(n)),
});
