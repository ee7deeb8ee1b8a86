import { defineProblem } from "tsjudge";
import { kthStepInput, randomKthStep } from "../shared/kth-step.ts";

export default defineProblem({
  title: "알고리즘 수업 - 병합 정렬 1",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  samples: [
    { input: "5 7\n4 5 1 3 2", answer: "3" },
    { input: "5 13\n4 5 1 3 2", answer: "-1" },
  ],
  input: (io) => kthStepInput(io, 500_000),
  random: (random) => randomKthStep(random, 500_000, (n) => n * Math.ceil(Math.log2(n)) + 1),
  // Goes through the merges in order. Each stores its whole range, sorted.
  answer({ k, values }) {
    let stored = 0;
    function search(from: number, to: number): number | undefined {
      if (to - from === 1) return undefined;
      const middle = Math.ceil((from + to) / 2);
      const found = search(from, middle) ?? search(middle, to);
      if (found !== undefined) return found;
      if (stored + to - from >= k) return Int32Array.from(values.slice(from, to)).toSorted()[k - stored - 1];
      stored += to - from;
      return undefined;
    }
    return search(0, values.length) ?? -1;
  },
});
