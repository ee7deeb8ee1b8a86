import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "피보나치 수",
  level: 2,
  samples: [
    { input: [3], answer: 2 },
    { input: [5], answer: 5 },
  ],
  input: (io) => ({ n: io.json(() => io.size(2, 100_000, { name: "n", small: 100 })) }),
  // Takes the remainder at every step.
  answer({ n }) {
    let [previous, current] = [0, 1];
    for (let index = 1; index < n; index++) [previous, current] = [current, (previous + current) % 1_234_567];
    return current;
  },
});
