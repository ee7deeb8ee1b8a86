import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "같은 숫자는 싫어",
  level: 1,
  efficiency: true,
  samples: [
    { input: [[1, 1, 3, 3, 0, 1, 1]], answer: [1, 3, 0, 1] },
    { input: [[4, 4, 4, 3, 3]], answer: [4, 3] },
  ],
  input: (io) => ({ arr: io.json(() => io.ints([1, 1_000_000], 0, 9)) }),
  // Keeps the first of each run.
  answer: ({ arr }) => arr.filter((digit, index) => digit !== arr[index - 1]),
});
