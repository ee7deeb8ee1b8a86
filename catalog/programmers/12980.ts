import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "점프와 순간 이동",
  level: 2,
  efficiency: true,
  samples: [
    { input: [5], answer: 2 },
    { input: [6], answer: 2 },
    { input: [5000], answer: 5 },
  ],
  input: (io) => ({ n: io.json(() => io.size(1, 1_000_000_000, { name: "N", small: 1000 })) }),
  // Doubling is free, so only each binary one costs a step.
  answer: ({ n }) => n.toString(2).replaceAll("0", "").length,
});
