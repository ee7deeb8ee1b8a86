import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "주유소",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 512,
  examples: [{ input: "4\n1 2 3\n4 6 2 1", answer: "18" }],
  input(io) {
    const n = io.size(2, 100_000, { name: "N" });
    io.endLine();
    const roads = io.ints(n - 1, 1, 1e9, { maxSum: 1e9 });
    io.endLine();
    return { roads, prices: io.ints(n, 1, 1e9) };
  },
  // Drive each road on the cheapest fuel so far.
  answer({ roads, prices }) {
    let [cheapest, cost] = [Infinity, 0n];
    for (const [city, length] of roads.entries()) {
      cheapest = Math.min(cheapest, prices[city]);
      cost += BigInt(cheapest) * BigInt(length);
    }
    return String(cost);
  },
  cases: [
    { en: "the cost passes 2^53", ko: "비용이 2^53을 넘음", make: () => [2, 999_999_999, [999_999_999, 1]] },
  ],
});
