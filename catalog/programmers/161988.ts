import { defineProblem } from "tsjudge";
import { largest, smallest } from "../shared/lists.ts";

export default defineProblem({
  title: "연속 펄스 부분 수열의 합",
  level: 3,
  samples: [{ input: [[2, 3, -6, 1, 3, -1, 2, 4]], answer: 10 }],
  input: (io) => ({ sequence: io.json(() => io.ints([1, 500_000], -100_000, 100_000)) }),
  // Under either pulse, a stretch's sum is the difference of two alternating prefix sums.
  answer({ sequence }) {
    const totals = [0];
    for (const [index, value] of sequence.entries())
      totals.push(totals[index] + (index % 2 === 0 ? value : -value));
    return largest(totals) - smallest(totals);
  },
});
