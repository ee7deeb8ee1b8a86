import { defineProblem } from "tsjudge";
import { gcd } from "../../problems/lib/numbers/gcd.ts";

/** If the greatest common divisor divides one of the others, so does every common divisor. */
function bestDivisor(own: number[], others: number[]): number {
  const divisor = own.reduce((a, b) => gcd(a, b));
  return others.some((card) => card % divisor === 0) ? 0 : divisor;
}

export default defineProblem({
  title: "숫자 카드 나누기",
  level: 2,
  samples: [
    {
      input: [
        [10, 17],
        [5, 20],
      ],
      answer: 0,
    },
    {
      input: [
        [10, 20],
        [5, 17],
      ],
      answer: 10,
    },
    {
      input: [
        [14, 35, 119],
        [18, 30, 102],
      ],
      answer: 7,
    },
  ],
  input(io) {
    const arrayA = io.json(() => io.ints([1, 500_000], 1, 1e8));
    return { arrayA, arrayB: io.json(() => io.ints(arrayA.length, 1, 1e8)) };
  },
  answer: ({ arrayA, arrayB }) => Math.max(bestDivisor(arrayA, arrayB), bestDivisor(arrayB, arrayA)),
  cases: [
    {
      en: "each hand has a common divisor",
      ko: "두 사람의 카드에 각각 공약수가 있음",
      make(random) {
        const cards = random.size(1, 500_000, 5);
        return random
          .ints(2, 2, 30)
          .map((divisor) => random.ints(cards, 1, 12).map((times) => times * divisor));
      },
    },
  ],
});
