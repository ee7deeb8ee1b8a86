import { defineProblem } from "tsjudge";

/** Adds one kind of coin at a time, so that order does not count. */
function waysToPay(change: number, coins: number[]): number {
  const ways = new Float64Array(change + 1);
  ways[0] = 1;
  for (const coin of coins)
    for (let total = coin; total <= change; total++) ways[total] += ways[total - coin];
  return ways[change];
}

export default defineProblem({
  title: "거스름돈",
  level: 3,
  efficiency: true,
  samples: [{ input: [5, [1, 2, 5]], answer: 4 }],
  // The statement does not bound a coin. Here one may be a little more than the change.
  input(io) {
    const n = io.json(() => io.size(1, 100_000, { name: "n", small: 20 }));
    const money = io.json(() => io.distinct([1, Math.min(100, n + 5)], 1, n + 5));
    // Most accepted solutions take no remainder, so the judge's answers never need one.
    io.require(waysToPay(n, money) < 1_000_000_007, "the answer needs a remainder");
    return { n, money };
  },
  answer: ({ n, money }) => waysToPay(n, money),
});
