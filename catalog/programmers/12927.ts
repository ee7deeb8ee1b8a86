import { defineProblem } from "tsjudge";
import { largest, sum } from "../shared/lists.ts";

export default defineProblem({
  title: "야근 지수",
  level: 3,
  efficiency: true,
  samples: [
    { input: [4, [4, 3, 3]], answer: 12 },
    { input: [1, [2, 1, 2]], answer: 6 },
    { input: [3, [1, 1]], answer: 0 },
  ],
  input(io) {
    const n = io.json(() => io.size(1, 1_000_000, { small: 30 }));
    const works = io.json(() => io.ints([1, 20_000], 1, 50_000));
    return { n, works };
  },
  // Finds the lowest level that all jobs can be cut to. Each spare hour takes one job a step lower.
  answer({ n, works }) {
    const hoursFor = (level: number): number => sum(works.map((work) => Math.max(0, work - level)));
    let [level, high] = [0, largest(works)];
    while (level < high) {
      const middle = (level + high) >> 1;
      if (hoursFor(middle) <= n) high = middle;
      else level = middle + 1;
    }
    if (level === 0) return 0;
    return sum(works.map((work) => Math.min(work, level) ** 2)) - (n - hoursFor(level)) * (2 * level - 1);
  },
});
