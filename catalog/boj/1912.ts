import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "연속합",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [{ input: "10\n10 -4 3 1 5 6 -35 12 21 -1", answer: "33" }],
  input(io) {
    const n = io.size(1, 100_000, { name: "n" });
    io.endLine();
    return io.ints(n, -1000, 1000);
  },
  // The best run that ends at a number goes on from the one before, unless that is negative.
  answer(numbers) {
    let [best, endingHere] = [-Infinity, 0];
    for (const number of numbers) {
      endingHere = Math.max(endingHere, 0) + number;
      best = Math.max(best, endingHere);
    }
    return best;
  },
  cases: [{ en: "every number is negative", ko: "모든 수가 음수", make: () => [3, [-3, -1, -2]] }],
});
