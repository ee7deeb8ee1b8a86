import { defineProblem } from "tsjudge";
import { HEAP_CASES, heapOperations, printedTops } from "../shared/heap-operations.ts";

export default defineProblem({
  title: "최소 힙",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [{ input: "7\n0\n10\n9\n0\n9\n0\n0", answer: "0\n9\n9\n10" }],
  input: heapOperations,
  // A heap with the least on top.
  answer: (operations) => printedTops(operations, (a, b) => a - b),
  cases: HEAP_CASES,
});
