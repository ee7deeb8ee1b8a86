import { defineProblem } from "tsjudge";
import { listOf, tally } from "../shared/lists.ts";

export default defineProblem({
  title: "실패율",
  level: 1,
  samples: [
    { input: [5, [2, 1, 2, 6, 2, 4, 3, 3]], answer: [3, 4, 2, 1, 5] },
    { input: [4, [4, 4, 4, 4, 4]], answer: [4, 1, 2, 3] },
  ],
  input(io) {
    const N = io.json(() => io.size(1, 500, { name: "N" }));
    const stages = io.json(() => io.ints([1, 200_000], 1, N + 1));
    return { N, stages };
  },
  // Those who reach a stage are all but the ones stuck before it. Sorting is stable, which settles ties.
  answer({ N, stages }) {
    const stuckAt = tally(stages);
    let reached = stages.length;
    const rates = listOf(N, (index) => {
      const stuck = stuckAt.get(index + 1) ?? 0;
      const rate = stuck === 0 ? 0 : stuck / reached;
      reached -= stuck;
      return { stage: index + 1, rate };
    });
    return rates.toSorted((a, b) => b.rate - a.rate).map(({ stage }) => stage);
  },
  cases: [
    { en: "nobody reaches the last stages", ko: "아무도 도달하지 못한 스테이지", make: () => [5, [1, 3, 3]] },
  ],
});
