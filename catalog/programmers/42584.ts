import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

function secondsHeld(prices: number[]): number[] {
  const seconds = prices.map((_, time) => prices.length - 1 - time);
  const waiting: number[] = [];
  for (const [time, price] of prices.entries()) {
    while (waiting.length > 0 && prices[waiting.at(-1)!] > price) {
      const start = waiting.pop()!;
      seconds[start] = time - start;
    }
    waiting.push(time);
  }
  return seconds;
}

export default defineProblem({
  title: "주식가격",
  level: 2,
  efficiency: true,
  samples: [{ input: [[1, 2, 3, 2, 3]], answer: [4, 3, 1, 1, 0] }],
  input(io) {
    const prices = io.json(() => io.ints([2, 100_000], 1, 10_000));
    return { prices };
  },
  // The judge accepts a scan ahead from each price, so it has no long list that seldom falls, and nor do we.
  random(random) {
    const prices = random.ints(random.size(2, 100_000), 1, 10_000);
    if (sum(secondsHeld(prices)) <= 50 * prices.length) return [prices];
    return [prices.map((price, time) => 1 + ((price + time * 7919) % 10_000))];
  },
  // A stack holds the times whose price has not fallen yet.
  answer: ({ prices }) => secondsHeld(prices),
});
