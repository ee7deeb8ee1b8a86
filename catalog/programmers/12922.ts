import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "수박수박수박수박수박수?",
  level: 1,
  samples: [
    { input: [3], answer: "수박수" },
    { input: [4], answer: "수박수박" },
  ],
  input: (io) => ({ n: io.json(() => io.size(1, 10_000, { name: "n" })) }),
  answer: ({ n }) => "".padEnd(n, "수박"),
});
