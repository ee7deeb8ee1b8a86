import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "평범한 배낭",
  level: "Gold",
  timeLimitMs: 2000,
  memoryLimitMb: 512,
  examples: [{ input: "3 6\n4 9\n3 5\n3 6", answer: "11" }],
  input(io) {
    const n = io.size(1, 100, { name: "N" });
    const k = io.size(1, 100_000, { name: "K", small: 30 });
    return { k, items: io.rows(n, () => ({ weight: io.int(1, 100_000), value: io.int(0, 1000) })) };
  },
  // The best value for each capacity, updated from the top so that an item is used once.
  answer({ k, items }) {
    const best = new Int32Array(k + 1);
    for (const { weight, value } of items)
      for (let room = k; room >= weight; room--)
        best[room] = Math.max(best[room], best[room - weight] + value);
    return best[k];
  },
  cases: [
    {
      en: "several items fit, but not all",
      ko: "물건이 여러 개 들어가지만 전부는 들어가지 않음",
      make(random) {
        const [n, k] = [random.size(2, 100), random.size(2, 100_000, 30)];
        return [[n, k], ...random.array(n, () => [random.int(1, Math.ceil(k / 2)), random.int(0, 1000)])];
      },
    },
  ],
});
