import { defineProblem } from "tsjudge";
import { HEAP_CASES, heapOperations, printedTops } from "../shared/heap-operations.ts";

export default defineProblem({
  title: "최대 힙",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "7\n0\n9\n10\n0\n9\n0\n0", answer: "0\n10\n9\n9" }],
  input: heapOperations,
  // A heap with the greatest on top.
  answer: (operations) => printedTops(operations, (a, b) => b - a),
  cases: HEAP_CASES,
});
