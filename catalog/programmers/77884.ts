import { defineProblem } from "tsjudge";
import { sum, listOf } from "../shared/lists.ts";

export default defineProblem({
  title: "약수의 개수와 덧셈",
  level: 1,
  samples: [
    { input: [13, 17], answer: 43 },
    { input: [24, 27], answer: 52 },
  ],
  input(io) {
    const left = io.json(() => io.int(1, 1000));
    const right = io.json(() => io.int(left, 1000));
    return { left, right };
  },
  // Only squares have an odd number of divisors.
  answer({ left, right }) {
    const numbers = listOf(right - left + 1, (index) => left + index);
    return sum(numbers.map((number) => (Number.isInteger(Math.sqrt(number)) ? -number : number)));
  },
});
