import { defineProblem } from "tsjudge";
import { removalOrder } from "../shared/josephus.ts";

export default defineProblem({
  title: "요세푸스 문제 0",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 512,
  samples: [{ input: "7 3", answer: "<3, 6, 2, 7, 5, 1, 4>" }],
  input(io) {
    const n = io.size(1, 1000, { name: "N" });
    return { n, k: io.int(1, n) };
  },
  answer: removalOrder,
});
