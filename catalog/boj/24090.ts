import { defineProblem } from "tsjudge";
import { kthStepInput, randomKthStep } from "../shared/kth-step.ts";
import { ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "알고리즘 수업 - 퀵 정렬 1",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  samples: [
    { input: "5 1\n2 5 1 4 3", answer: "2 2" },
    { input: "5 2\n2 5 1 4 3", answer: "1 5" },
    { input: "5 10\n2 5 1 4 3", answer: "-1" },
  ],
  input: (io) => kthStepInput(io, 10_000),
  random: (random) => randomKthStep(random, 10_000, (n) => n * Math.ceil(Math.log2(n))),
  // Runs the sort up to the K-th swap. The pivot's own swap is the last step of its scan.
  answer({ k, values }) {
    const list = Int32Array.from(values);
    const pending = [[0, list.length - 1]];
    let swaps = 0;
    for (let range = pending.pop(); range; range = pending.pop()) {
      const [first, last] = range;
      const pivot = list[last];
      let place = first - 1;
      for (let scan = first; scan <= last; scan++) {
        const value = list[scan];
        if (value > pivot) continue;
        if (++place === last) break;
        if (++swaps === k) return ascending([value, list[place]]).join(" ");
        list[scan] = list[place];
        list[place] = value;
      }
      if (place + 1 < last) pending.push([place + 1, last]);
      if (first < place - 1) pending.push([first, place - 1]);
    }
    return "-1";
  },
});
