import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "수들의 합 2",
  level: "Silver",
  timeLimitMs: 500,
  memoryLimitMb: 128,
  examples: [{ input: "6 4\n1 3 1 2 2 4", answer: "4" }],
  input(io) {
    const n = io.size(1, 10_000, { name: "N" });
    const target = io.int(1, 300_000_000);
    io.endLine();
    return { target, values: io.ints(n, 1, 30_000) };
  },
  // A window that drops its first value while it passes M.
  answer({ target, values }) {
    let [count, start, total] = [0, 0, 0];
    for (const value of values) {
      total += value;
      while (total > target) total -= values[start++];
      if (total === target) count++;
    }
    return count;
  },
  cases: [
    {
      en: "many ranges add up to M",
      ko: "합이 M인 구간이 여러 개",
      make(random) {
        const n = random.size(1, 10_000);
        return [[n, random.int(1, n)], random.ints(n, 1, 3)];
      },
    },
  ],
});
