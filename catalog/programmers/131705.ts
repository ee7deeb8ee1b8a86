import { defineProblem } from "tsjudge";
import { combinations } from "../shared/choices.ts";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "삼총사",
  level: 1,
  samples: [
    { input: [[-2, 3, 0, 2, -5]], answer: 2 },
    { input: [[-3, -2, -1, 0, 1, 2, 3]], answer: 5 },
    { input: [[-1, 1, -1, 1]], answer: 0 },
  ],
  input: (io) => ({ number: io.json(() => io.ints([3, 13], -1000, 1000)) }),
  // Tries every three.
  answer: ({ number }) => [...combinations(number, 3)].filter((three) => sum(three) === 0).length,
  cases: [
    {
      en: "numbers near zero, with repeats",
      ko: "0에 가깝고 중복이 있는 번호",
      make: (random) => [random.ints(random.size(3, 13), -3, 3)],
    },
  ],
});
