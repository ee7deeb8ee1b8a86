import { defineProblem } from "tsjudge";
import { gridOf } from "../shared/grids.ts";
import { listOf, smallest } from "../shared/lists.ts";

const KEYS = "123456789*0#";

function weightOf(from: number, to: number): number {
  const [a, b] = [from, to].map((digit) => KEYS.indexOf(String(digit)));
  const [down, across] = [Math.abs(Math.floor(a / 3) - Math.floor(b / 3)), Math.abs((a % 3) - (b % 3))];
  return from === to ? 1 : 2 * Math.max(down, across) + Math.min(down, across);
}

const WEIGHTS = gridOf(10, 10, weightOf);

export default defineProblem({
  title: "숫자 타자 대회",
  level: 3,
  samples: [
    { input: ["1756"], answer: 10 },
    { input: ["5123"], answer: 8 },
  ],
  input: (io) => ({ numbers: io.json(() => io.word([1, 100_000], "0-9")) }),
  // One thumb is on the last digit. Keeps the least total for each place of the other.
  answer({ numbers }) {
    let last = 4;
    let totals = listOf(10, (other) => (other === 6 ? 0 : Infinity));
    for (const digit of Array.from(numbers, Number)) {
      const next = totals.map((total, other) => (other === digit ? Infinity : total + WEIGHTS[last][digit]));
      if (last !== digit) next[last] = smallest(totals.map((total, other) => total + WEIGHTS[other][digit]));
      [last, totals] = [digit, next];
    }
    return smallest(totals);
  },
});
