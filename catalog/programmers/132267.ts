import { defineProblem } from "tsjudge";

/** Each trade costs a - b bottles, and the last b bottles can never be spent. */
function bottlesEarned({ a, b, n }: { a: number; b: number; n: number }): number {
  return Math.floor((n - b) / (a - b)) * b;
}

export default defineProblem({
  title: "콜라 문제",
  level: 1,
  samples: [
    { input: [2, 1, 20], answer: 19 },
    { input: [3, 1, 20], answer: 9 },
  ],
  input(io) {
    const a = io.json(() => io.int(2, 1_000_000));
    const b = io.json(() => io.int(1, a - 1));
    const n = io.json(() => io.int(a, 1_000_000));
    io.require(bottlesEarned({ a, b, n }) < 2 ** 31, "the answer does not fit an int");
    return { a, b, n };
  },
  answer: bottlesEarned,
  cases: [
    {
      en: "several bottles for a trade, and many trades",
      ko: "한 번에 여러 병을 받으며 여러 번 교환",
      make(random) {
        const a = random.int(3, 10);
        return [a, random.int(2, a - 1), random.size(a, 1_000_000, 60)];
      },
    },
  ],
});
