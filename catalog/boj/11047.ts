import { defineProblem } from "tsjudge";

const MOST_VALUE = 1_000_000;

export default defineProblem({
  title: "동전 0",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "3 29\n1\n4\n12", answer: "4" }],
  input(io) {
    const n = io.size(1, 10, { name: "N" });
    const k = io.size(1, 100_000_000, { name: "K", small: 1000 });
    let coin = 0;
    // Each coin leaves room for the later ones to double.
    const coins = io.rows(
      n,
      (index) =>
        (coin =
          index === 0 ? io.int(1, 1) : io.int(2 * coin, MOST_VALUE >> (n - 1 - index), { multipleOf: coin })),
    );
    return { k, coins };
  },
  // Each value divides the next, so the largest coin that fits is always right.
  answer({ k, coins }) {
    let [count, left] = [0, k];
    for (const coin of coins.toReversed()) {
      count += Math.floor(left / coin);
      left %= coin;
    }
    return count;
  },
  cases: [
    {
      en: "K is exactly the largest coin",
      ko: "K가 가장 큰 동전의 가치와 같음",
      make: () => ["3 10", 1, 5, 10],
    },
    {
      en: "many kinds of coin are needed",
      ko: "여러 종류의 동전이 필요함",
      make(random) {
        const coins = [1];
        for (const factor of random.ints(random.size(1, 9, 4), 2, 4)) coins.push(coins.at(-1)! * factor);
        return [[coins.length, random.int(1, 3 * coins.at(-1)!)], ...coins];
      },
    },
  ],
});
