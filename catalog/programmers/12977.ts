import { defineProblem } from "tsjudge";
import { primesUpTo } from "../../problems/lib/numbers/sieve.ts";
import { combinations } from "../shared/choices.ts";
import { largest, sum } from "../shared/lists.ts";

export default defineProblem({
  title: "소수 만들기",
  level: 1,
  samples: [
    { input: [[1, 2, 3, 4]], answer: 1 },
    { input: [[1, 2, 7, 6, 4]], answer: 4 },
  ],
  input: (io) => ({ nums: io.json(() => io.distinct([3, 50], 1, 1000)) }),
  // Tries every three. Equal sums each count.
  answer({ nums }) {
    const primes = new Set(primesUpTo(3 * largest(nums)));
    return [...combinations(nums, 3)].filter((three) => primes.has(sum(three))).length;
  },
});
