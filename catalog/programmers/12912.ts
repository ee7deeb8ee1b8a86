import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "두 정수 사이의 합",
  level: 1,
  samples: [
    { input: [3, 5], answer: 12 },
    { input: [3, 3], answer: 3 },
    { input: [5, 3], answer: 12 },
  ],
  input(io) {
    const a = io.json(() => io.int(-10_000_000, 10_000_000));
    const b = io.json(() => io.int(-10_000_000, 10_000_000));
    return { a, b };
  },
  // The mean of the two ends, times the count.
  answer: ({ a, b }) => ((a + b) * (Math.abs(a - b) + 1)) / 2,
});
