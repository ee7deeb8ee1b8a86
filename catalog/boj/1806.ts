import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

export default defineProblem({
  title: "부분합",
  level: "Gold",
  timeLimitMs: 500,
  memoryLimitMb: 128,
  examples: [{ input: "10 12\n1 2 3 4 5 1 6 2 1 1", answer: "3" }],
  input(io) {
    const n = io.size(10, 99_999, { name: "N", small: 13 });
    const target = io.int(1, 1e8);
    io.endLine();
    return { target, values: io.ints(n, 1, 10_000) };
  },
  // A window that drops its first value while it still reaches S.
  answer({ target, values }) {
    let [shortest, start, total] = [Infinity, 0, 0];
    for (const [end, value] of values.entries())
      for (total += value; total >= target; total -= values[start++])
        shortest = Math.min(shortest, end - start + 1);
    return shortest < Infinity ? shortest : 0;
  },
  cases: [
    {
      en: "S is exactly the sum of the last values",
      ko: "끝까지 이어지는 구간의 합이 정확히 S",
      make(random) {
        const values = random.ints(random.size(10, 99_999), 1, 1000);
        return [
          [values.length, sum(values.slice(random.pick([0, random.int(0, values.length - 1)])))],
          values,
        ];
      },
    },
  ],
});
