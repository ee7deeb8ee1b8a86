import { defineProblem } from "tsjudge";
import { ascending, largest } from "../shared/lists.ts";

export default defineProblem({
  title: "로프",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 192,
  examples: [{ input: "3\n9\n2\n10", answer: "18" }],
  input: (io) => io.rows(io.size(1, 100_000, { name: "N" }), () => io.int(1, 10_000)),
  // Try each rope as the weakest, with all that are stronger.
  answer: (ropes) => largest(ascending(ropes).map((strength, weaker) => strength * (ropes.length - weaker))),
});
