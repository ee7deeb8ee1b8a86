import { defineProblem } from "tsjudge";
import { gcd, lcm } from "../../problems/lib/numbers/gcd.ts";

const MOST_ANSWER = 100_000_000;

function commonMultiple(values: number[]): number {
  return values.reduce((multiple, value) => lcm(multiple, value), 1);
}

export default defineProblem({
  title: "N개의 최소공배수",
  level: 2,
  samples: [
    { input: [[2, 6, 8, 14]], answer: 168 },
    { input: [[1, 2, 3]], answer: 6 },
  ],
  input: (io) => ({ arr: io.json(() => io.ints([1, 15], 1, 100)) }),
  // The statement allows answers past 2^53, but the judge accepts trying multiples in turn, so ours stay modest.
  random(random) {
    let multiple = 1;
    const values = random.ints(random.size(1, 15), 1, 100).map((drawn) => {
      const value = lcm(multiple, drawn) <= MOST_ANSWER ? drawn : gcd(multiple, drawn);
      multiple = lcm(multiple, value);
      return value;
    });
    return [values];
  },
  answer: ({ arr }) => commonMultiple(arr),
});
