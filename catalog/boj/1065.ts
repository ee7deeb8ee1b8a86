import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

function hasEvenSteps(value: number): boolean {
  const digits = [...String(value)].map(Number);
  return digits.slice(1).every((digit, place) => digit - digits[place] === digits[1] - digits[0]);
}

export default defineProblem({
  title: "한수",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  samples: [
    { input: "110", answer: "99" },
    { input: "1", answer: "1" },
    { input: "210", answer: "105" },
    { input: "1000", answer: "144" },
    { input: "500", answer: "119" },
  ],
  input: (io) => io.size(1, 1000, { name: "N", small: 1000 }),
  // Test every number up to N.
  answer: (n) => listOf(n, (index) => index + 1).filter(hasEvenSteps).length,
});
