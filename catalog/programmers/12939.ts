import { defineProblem } from "tsjudge";
import { largest, smallest } from "../shared/lists.ts";

export default defineProblem({
  title: "최댓값과 최솟값",
  level: 2,
  samples: [
    { input: ["1 2 3 4"], answer: "1 4" },
    { input: ["-1 -2 -3 -4"], answer: "-4 -1" },
    { input: ["-1 -1"], answer: "-1 -1" },
  ],
  // The statement bounds neither the count nor the values, so these are modest.
  input: (io) => ({ s: io.json(() => io.joined(" ", () => io.ints([2, 1000], -100_000, 100_000))) }),
  answer: ({ s }) => `${smallest(s)} ${largest(s)}`,
});
