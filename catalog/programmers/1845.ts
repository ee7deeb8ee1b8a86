import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "폰켓몬",
  level: 1,
  samples: [
    { input: [[3, 1, 2, 3]], answer: 2 },
    { input: [[3, 3, 3, 2, 2, 4]], answer: 3 },
    { input: [[3, 3, 3, 2, 2, 2]], answer: 2 },
  ],
  input: (io) => ({ nums: io.json(() => io.ints(2 * Math.ceil(io.length(2, 10_000) / 2), 1, 200_000)) }),
  // One of each kind, up to half of all.
  answer: ({ nums }) => Math.min(new Set(nums).size, nums.length / 2),
});
