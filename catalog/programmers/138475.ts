import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "억억단을 외우자",
  level: 3,
  samples: [{ input: [8, [1, 3, 7]], answer: [6, 6, 8] }],
  input(io) {
    const e = io.json(() => io.size(1, 5_000_000, { name: "e", small: 40 }));
    return { e, starts: io.json(() => io.distinct([1, Math.min(e, 100_000)], 1, e)) };
  },
  // A number appears once for each divisor. The best from each start on is found from e down.
  answer({ e, starts }) {
    const counts = new Uint16Array(e + 1);
    for (let low = 1; low * low <= e; low++) {
      counts[low * low]++;
      for (let product = low * (low + 1); product <= e; product += low) counts[product] += 2;
    }
    const best = new Int32Array(e + 2);
    for (let start = e; start >= 1; start--)
      best[start] = counts[start] >= counts[best[start + 1]] ? start : best[start + 1];
    return starts.map((start) => best[start]);
  },
});
